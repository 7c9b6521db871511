"""One story in play: its world, its save, and the tools that its module makes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path

from endless_gm import paths
from endless_gm.content.modules import load_module
from endless_gm.content.origins import personalised
from endless_gm.content.reading import read_as
from endless_gm.engine.resolve import resolve
from endless_gm.errors import GameError
from endless_gm.intent import slash
from endless_gm.intent.router import Context, Router
from endless_gm.lore.index import LoreIndex
from endless_gm.mechanics import actors
from endless_gm.mechanics.dungeons import with_dungeons
from endless_gm.narration.language import Language
from endless_gm.narration.phrasebook import Phrasebook
from endless_gm.narration.prompt import PromptBuilder
from endless_gm.perception import view
from endless_gm.perception.surroundings import surroundings
from endless_gm.schema.commands import Begin, Command
from endless_gm.schema.interview import Origin
from endless_gm.schema.living import Legend
from endless_gm.schema.log import Entry, LoggedTurn
from endless_gm.schema.people import ActorDef
from endless_gm.schema.prompts import Checks, Prompts
from endless_gm.schema.records import Change
from endless_gm.schema.routing import Surroundings
from endless_gm.schema.rulings import Outcome
from endless_gm.schema.view import View
from endless_gm.storage.save import Save
from endless_gm.world.draft import Draft
from endless_gm.world.store import World

_RECENT_ENTRIES = 40


@cache
def prompts() -> Prompts:
    return read_as(Prompts, paths.DATA / "prompts" / "blocks.yaml")


@cache
def checks() -> Checks:
    return read_as(Checks, paths.DATA / "prompts" / "checks.yaml")


def check_blocks(names: Iterable[str], source: str) -> None:
    if unknown := [name for name in names if name not in prompts().blocks]:
        raise GameError(
            f"{source}: there is no prompt block {unknown[0]!r}. Choose from: {', '.join(prompts().blocks)}."
        )


class Story:
    def __init__(
        self,
        module_name: str,
        seed: int,
        path: Path | None,
        hero: str | None = None,
        people: int | None = None,
        origin: Origin | None = None,
    ) -> None:
        """A save that already holds a story brings its own module and seed."""
        fresh = None if path and path.exists() else load_module(module_name)  # before any file is made
        self.hero = slash.hero_named(hero, fresh or load_module(module_name)) if hero else None
        self.people = people
        if fresh:
            check_blocks(fresh.prompts, f"The module {fresh.id}")
        if origin:
            fresh = personalised(fresh or load_module(module_name), origin)
        self.save = Save(path)
        try:
            last = self.save.last_turn()
            self.world = (
                World(with_dungeons(fresh or load_module(module_name), seed), seed)
                if last is None
                else self.save.world()
            )
            self.recent = self.save.transcript(_RECENT_ENTRIES)
            self.style = self.save.style()
        except BaseException:
            self.save.close()
            raise
        self.continued = last is not None
        self.turn = -1 if last is None else last
        module = self.module = self.world.module
        self.book = Phrasebook(module.phrases)
        self.lore = LoreIndex(module.lore, module.words["common"])
        self.router = Router(
            module, lambda text: [hit.id for hit in self.lore.search(text) if hit.tier != "core"]
        )
        self.builder = PromptBuilder(prompts(), self.book, module.setting)
        self.context = Context()
        self._scene: tuple[str, Surroundings] | None = None
        self._index_legends()

    def preview(self, hero: ActorDef) -> None:
        """Shows the first scene with this hero in it. Nothing is saved, and the story has not begun."""
        cast = self.module.actors | {self.module.start.hero: hero}
        self.world = World(self.module.model_copy(update={"actors": cast}), self.world.seed)
        self.world.apply(resolve(self.world, [Begin()]).changes)
        self.turn = 0

    def _index_legends(self) -> None:
        self.lore.keep_up({one.id: one.entry for one in self.now().all(Legend)})

    def _apply(self, changes: Sequence[Change]) -> None:
        self.world.apply(changes)
        if any(change.kind is Legend for change in changes):
            self._index_legends()

    @cached_property
    def language(self) -> Language:
        return Language(checks(), prompts(), self.module)

    def now(self) -> Draft:
        return Draft(self.world)

    def scene(self) -> Surroundings:
        """What the router may refer to. It is kept until the world changes."""
        if not self._scene or self._scene[0] != self.world.digest:
            self._scene = self.world.digest, surroundings(self.now())
        return self._scene[1]

    def look_ahead(self, commands: Sequence[Command]) -> Surroundings | None:
        """The scene that these would leave, for reading a line's later clauses."""
        if not commands:
            return self.scene()
        outcome = resolve(self.world, commands)
        if any(fact.type in ("Refused", "Interrupted") for fact in outcome.facts):
            return None
        return surroundings(Draft.after(self.world, outcome.changes))

    def view(self) -> View:
        w = self.now()
        return view.view(w, actors.hero(w))

    def recent_prose(self) -> str:
        return " ".join(entry.narration for entry in self.recent)

    def commit(
        self, commands: tuple[Command, ...], outcome: Outcome, entry: Entry, hearers: set[str]
    ) -> None:
        """The save is written first, so that a failed write leaves the world as the save has it."""
        logged = LoggedTurn(entry.turn, commands, outcome.rulings, self.world.digest_after(outcome.changes))
        self.save.commit(self.world, logged, outcome, entry, sorted(hearers))
        self._apply(outcome.changes)
        self.turn = entry.turn
        self._reread()

    def note(self, entry: Entry) -> None:
        self.save.note(entry)
        self._reread()

    def restyle(self, name: str, value: str) -> None:
        self.save.restyle(name, value)
        self.style[name] = value

    def retell(self, entry: Entry) -> None:
        self.save.retell(entry)
        self._reread()

    def undo(self) -> None:
        self._apply(self.save.undo(self.turn))
        self.turn -= 1
        self.context = replace(self.context, question=None, last_line="")
        self._reread()

    def _reread(self) -> None:
        self.recent = self.save.transcript(_RECENT_ENTRIES)
