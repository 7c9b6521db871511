"""The tables of a save, as migrations. They are recorded by function name, so never rename one."""

from sqlite_utils import Database, Migrations

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"EnGM")

migrations = Migrations("save")


@migrations()
def format_1(db: Database) -> None:
    db.create_table("meta", {"key": str, "value": str}, pk="key")
    db.create_table("records", {"kind": str, "id": str, "body": str}, pk=("kind", "id"))
    db.create_table("turns", {"number": int, "commands": str, "rulings": str, "digest": str}, pk="number")
    db.create_table("journal", {"turn": int, "before": bytes}, pk="turn")  # zlib, of JSON
    db.create_table("facts", {"seq": int, "turn": int, "body": str}, pk="seq").create_index(["turn"])
    transcript = db.create_table("transcript", {"seq": int, "turn": int, "own": int, "body": str}, pk="seq")
    transcript.create_index(["turn"])
    heard = db.create_table("heard", {"actor": str, "turn": int}, pk=("actor", "turn"))
    heard.create_index(["turn"])
    db.execute(f"pragma application_id = {APPLICATION_ID}")
    db.execute("pragma user_version = 1")
