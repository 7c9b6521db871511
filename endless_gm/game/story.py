"""One story in play: its world, its save, and the tools that its module makes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path

from endless_gm import paths
from endless_gm.content.importing import import_file
from endless_gm.content.modules import core_stamp, installed, load_module, locate, revived
from endless_gm.content.origins import personalised
from endless_gm.content.reading import read_as
from endless_gm.engine.resolve import resolve
from endless_gm.errors import GameError
from endless_gm.game import reloading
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
from endless_gm.schema.codec import decode, encode
from endless_gm.schema.commands import Begin, Command, Reload
from endless_gm.schema.interview import Origin
from endless_gm.schema.living import Legend
from endless_gm.schema.log import Cover, Edition, Entry, LoggedTurn
from endless_gm.schema.module import Module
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
_FORGETS = 30  # turns, after which a spurned suggestion is tried again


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


def _edition(name: str, origin: Origin | None, seed: int) -> Module:
    module = load_module(name)
    check_blocks(module.prompts, f"The module {module.id}")
    return with_dungeons(personalised(module, origin) if origin and module.interview else module, seed)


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
        fresh = (
            None if path and path.exists() else _edition(module_name, origin, seed)
        )  # before any file is made
        self.hero = slash.hero_named(hero, fresh or load_module(module_name)) if hero else None
        self.people = people
        self.save = Save(path)
        try:
            last = self.save.last_turn()
            self.world = (
                World(fresh or _edition(module_name, origin, seed), seed)
                if last is None
                else self.save.world(revived)
            )
            self.recent = self.save.transcript(_RECENT_ENTRIES)
            self.style = self.save.style()
        except BaseException:
            self.save.close()
            raise
        self.continued = last is not None
        self.turn = -1 if last is None else last
        self._beginnings = (
            {}
            if self.continued
            else {
                "seed": str(seed),
                "source": module_name
                if module_name in installed()
                else str(Path(module_name).expanduser().resolve()),
                "origin": encode(origin) if origin else "",
            }
        )
        self.context = Context()
        self.spurned = Counter[str]()  # for each suggestion, the turns for which it has been passed over
        self._committed = self.world.module if self.continued else None
        self._take_up(self.world.module)

    def _take_up(self, module: Module) -> None:
        self.module = self.world.module = module
        self.book = Phrasebook(module.phrases)
        self.lore = LoreIndex(module.lore, module.words["common"])
        self.router = Router(
            module, lambda text: [hit.id for hit in self.lore.search(text) if hit.tier != "core"]
        )
        self.builder = PromptBuilder(prompts(), self.book, module.setting)
        self._scene: tuple[str, Surroundings] | None = None
        vars(self).pop("language", None)
        self._index_legends()

    def reload(self) -> Reload:
        """Takes up the module as it now is. It holds only if the command is then committed."""
        origin = self.save.meta("origin")
        source = self.save.meta("source") or self.module.id
        edited = _edition(source, decode(Origin, origin) if origin else None, self.world.seed)
        before = self.module
        self._take_up(reloading.continuing(before, edited))
        return reloading.additions(before, self.module)

    def bring(self, file: str) -> Reload:
        """Imports into the story's module. A shipped one is first given a module of the player's own to extend it."""
        if not (file := file.strip().strip("\"'")):
            raise GameError("Use /import FILE, with a lorebook or a character card.")
        source = self.save.meta("source") or self.module.id
        if (folder := locate(source)).is_relative_to(paths.DATA):
            folder = paths.modules() / f"my_{folder.name}"
        done = import_file(Path(file), folder, source)
        self.save.set_meta({"source": str(folder)})
        return replace(self.reload(), note=str(done))

    def drop_uncommitted(self) -> None:
        if self._committed and self.module is not self._committed:
            self._take_up(self._committed)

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
        self, commands: tuple[Command, ...], outcome: Outcome, entry: Entry, hearers: set[str], seen: View
    ) -> None:
        """The save is written first, so that a failed write leaves the world as the save has it."""
        logged = LoggedTurn(entry.turn, commands, outcome.rulings, self.world.digest_after(outcome.changes))
        module = self.module

        def edition() -> Edition:
            return Edition(entry.turn, module.model_dump_json(exclude_defaults=True), core_stamp())

        meta = self._cover(seen, entry.turn) | ({} if entry.turn else self._beginnings)
        self.save.commit(
            logged, outcome, entry, sorted(hearers), meta, None if module is self._committed else edition
        )
        self._apply(outcome.changes)
        self.turn, self._committed = entry.turn, module
        self.spurned.update(self.context.offered)
        del self.spurned[entry.input or ""]
        if not self.turn % _FORGETS:
            self.spurned.clear()
        self._reread()

    def _cover(self, seen: View, turn: int) -> dict[str, str]:
        here, hero, module = seen.scene, seen.sheet.person, self.module
        cover = Cover(
            module.id, module.title, hero.noun.name, hero.role, seen.sheet.progress.level, hero.alive,
            here.name, here.id, here.painting, here.minute, here.weather, turn, here.tags,
        )  # fmt: skip
        return {"cover": encode(cover)}

    def note(self, entry: Entry) -> None:
        self.save.note(entry)
        self._reread()

    def restyle(self, name: str, value: str) -> None:
        self.save.restyle(name, value)
        self.style[name] = value

    def retell(self, entry: Entry) -> None:
        self.save.retell(entry)
        self._reread()

    def undo(self, to: int | None = None) -> None:
        """Back one turn, or to the end of this one."""
        editions = self.save.edition_turns()
        for _ in range(1 if to is None else self.turn - to):
            self._apply(self.save.undo(self.turn))
            self.turn -= 1
            if editions[-1] > self.turn:
                editions.pop()
                self._committed = self.save.module(revived, editions[-1])
                self.drop_uncommitted()
        self.context = replace(self.context, question=None, last_line="")
        self._reread()
        if self.save.path:
            with suppress(GameError):  # it is only the picture in the list of saves
                self.save.set_meta(self._cover(self.view(), self.turn))

    def _reread(self) -> None:
        self.recent = self.save.transcript(_RECENT_ENTRIES)
