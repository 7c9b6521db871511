"""A game with short names for what tests ask of it."""

from collections import Counter

from endless_gm import Game
from endless_gm.intent.router import Context


def kinds(turn):
    return [fact["type"] for fact in turn.facts]


def facts(turn, *types):
    return [fact for fact in turn.facts if fact["type"] in types]


def blows(turn, by=None):
    return [fact for fact in facts(turn, "AttackHit", "AttackMissed") if by in (None, fact["actor"])]


def chips(turn):
    return " | ".join(chip.text for chip in turn.chips)


def refusal(turn):
    return ".".join(facts(turn, "Refused")[0]["tags"])


class Table:
    def __init__(self, **options):
        self.game = Game(**options)
        self.last = self.game.opening

    def play(self, *lines):
        for line in lines:
            self.last = self.game.play(line)
        return self.last

    def until(self, line, kind, most=60):
        for _ in range(most):
            if kind in kinds(self.play(line)):
                return self.last
        raise AssertionError(f"{line!r} never led to {kind}")

    @property
    def story(self):
        return self.game._desk.story

    def reader(self):
        """Routes lines in this scene without playing them."""
        scene = self.story.scene()
        return lambda line: self.story.router.route(line, Context(), lambda _: scene)

    @property
    def hero(self):
        return self.last.state["hero"]

    @property
    def place(self):
        return self.last.state["place"]["id"]

    @property
    def pack(self):
        return sum((Counter({item["definition"]: item["count"]}) for item in self.hero["items"]), Counter())

    @property
    def ground(self):
        return {item["definition"]: item["count"] for item in self.last.state["ground"]}

    @property
    def quests(self):
        return {quest["title"]: quest["status"] for quest in self.last.state["quests"]}

    def people(self, definition):
        return [one for one in self.last.state["present"] if one["definition"] == definition]

    def person(self, name):
        return next(one for one in self.last.state["present"] if name in one["name"])

    def sturdy(self, *lines):
        """Plays these with health to spare, in a place where nobody else will join in."""
        return self.play("/goto falls", "wait", "/set hp 500", *lines)
