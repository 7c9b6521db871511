"""endless-gm npc: reads the people of a save, and changes nothing."""

import json
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

import typer

from endless_gm.cli.options import JsonOption, SaveOption
from endless_gm.content.modules import revived
from endless_gm.errors import GameError
from endless_gm.mechanics import actors
from endless_gm.perception import minds
from endless_gm.perception.inspection import named
from endless_gm.schema.records import Actor
from endless_gm.storage.save import Save
from endless_gm.words import printable
from endless_gm.world.draft import Draft

app = typer.Typer(help="Read the people of a save.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(metavar="NAME", help="A name, part of one, or an id.")]


def _open(context: typer.Context, save: Path | None) -> Draft:
    path = save or context.obj.save
    if path is None:
        raise GameError("Say which story, with --save FILE.")
    with closing(Save(path, reading=True)) as opened:
        return Draft(opened.world(revived))


def _show(data: Any, *, as_json: bool) -> None:
    print(json.dumps(data) if as_json else printable(json.dumps(data, indent=2, ensure_ascii=False)))


@app.command("list")
def list_people(context: typer.Context, save: SaveOption = None, as_json: JsonOption = False) -> None:
    """Everyone who can speak, and where they are."""
    w = _open(context, save)
    people = [minds.summary(w, one.id) for one in w.all(Actor) if actors.speaks(w, one.id)]
    if as_json:
        _show(people, as_json=True)
    for one in () if as_json else people:
        print(
            printable(
                f"{one['id']:5} {one['name']:26} {one['place'] if one['alive'] else 'dead':22} {one['faction'] or ''}"
            ).rstrip()
        )


@app.command()
def inspect(context: typer.Context, name: Name, save: SaveOption = None, as_json: JsonOption = False) -> None:
    """One person's traits, goals and memories, each with the trail by which it reached them."""
    w = _open(context, save)
    _show(minds.mind(w, named(w, name)), as_json=as_json)


@app.command()
def relationship(
    context: typer.Context,
    name: Name,
    other: Annotated[str | None, typer.Argument(metavar="[OTHER]", help="The hero, by default.")] = None,
    save: SaveOption = None,
    as_json: JsonOption = False,
) -> None:
    """What one person feels for another, and why."""
    w = _open(context, save)
    _show(
        minds.relationship(w, named(w, name), named(w, other) if other else actors.hero(w)), as_json=as_json
    )
