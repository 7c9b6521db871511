"""The stages that touch the world: the preview, and the one commit."""

from collections.abc import Iterator
from dataclasses import replace

from endless_gm.engine.resolve import resolve
from endless_gm.game import briefing, understanding
from endless_gm.game.desk import Desk
from endless_gm.mechanics import actors
from endless_gm.narration import plain
from endless_gm.perception import lines
from endless_gm.schema import events as e
from endless_gm.schema.brief import Brief, Chip, Interception, Line
from endless_gm.schema.commands import Begin, Command, Decree
from endless_gm.schema.log import Entry
from endless_gm.schema.model import Voice
from endless_gm.schema.records import Actor
from endless_gm.schema.routing import Routed
from endless_gm.schema.rulings import NOTHING, Menu, Option, Outcome, Picks
from endless_gm.world.draft import Draft

_READING, _LONGEST_PREVIEW = "reading", 240
_HEARD = ("Addressed", "Swayed", "SwayFailed")


class Referee:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._commands: tuple[Command, ...] = ()
        self._preview: Outcome | None = None
        self._brief: Brief | None = None
        self._readings: dict[str, Routed] = {}

    def preroll(self, event: e.CommandRouted) -> Iterator[e.Event]:
        desk = self._desk
        desk.retellings = 0
        try:
            outcome = self._preview = resolve(desk.story.world, event.commands, desk.counsel, self._watch)
        finally:
            desk.progress = None
        self._commands, self._readings = outcome.commands, {f"as_{one.intent}": one for one in event.readings}
        if self._readings:
            outcome = self._preview = replace(outcome, menus=(self._reading_menu(), *outcome.menus))
        yield from map(e.Intercepted, desk.rebuffs)
        desk.rebuffs = []
        if desk.narrator.has("characters") and _is_important(desk.story.now(), outcome):
            desk.narrator.poll("characters")
            desk.voice = desk.narrator.voice
        desk.voice = voice_for(desk, outcome)
        desk.model_rules = desk.voice == "free" and bool(outcome.menus)
        yield e.OutcomeRolled(outcome)

    def _reading_menu(self) -> Menu:
        """Each reading is rolled and told beforehand, so that the model can tell whichever it picks."""
        desk, story, options = self._desk, self._desk.story, []
        hero = actors.hero(story.now())
        for key, reading in self._readings.items():
            outcome = resolve(story.world, reading.commands, desk.counsel)
            said = lines.lines(Draft.after(story.world, outcome.changes), hero, outcome.facts)
            told = plain.prose(plain.tell(story.book, said, story.recent_prose(), desk.salt))
            options.append(
                Option(key, text=f"{understanding.in_words(story, reading)}. Then: {told[:_LONGEST_PREVIEW]}")
            )
        return Menu(_READING, _READING, hero, tuple(options), options[0].id)

    def _watch(self, passed: int, minutes: int) -> bool:
        self._desk.progress = 100 * passed // minutes
        return self._desk.cancelled.is_set()

    def take_defaults(self, event: e.LoreGathered) -> Iterator[e.Event]:
        self._brief = event.brief
        if not self._desk.model_rules:
            yield e.RulingsAccepted({})

    def commit(self, event: e.RulingsAccepted) -> Iterator[e.Event]:
        desk, story, outcome, brief = self._desk, self._desk.story, self._preview, self._brief
        assert outcome and brief
        picks = dict(event.picks)
        if (reading := self._readings.get(picks.pop(_READING, ""))) and reading.commands != self._commands:
            self._commands, picks = reading.commands, {}
            desk.intent, desk.understood = reading.intent, understanding.in_words(story, reading)
        if event.picks:
            outcome = resolve(story.world, self._commands, {**desk.counsel, **picks})
            brief = briefing.brief(desk, Draft.after(story.world, outcome.changes), outcome.facts)
            yield from _overruled(picks, outcome)
        told = plain.tell(story.book, brief.lines, story.recent_prose(), desk.salt)
        done = outcome.status == "done"
        status = "aside" if isinstance(self._commands[0], Begin) else outcome.status
        entry = Entry(
            story.turn + done,
            desk.line,
            status,
            plain.prose(told),
            self._chips(brief),
            gist=plain.gist(story.book, brief.lines),
        )
        if done:
            if not isinstance(self._commands[0], Decree):
                desk.counsel = {}
            spoken = [
                set(fact.witnesses)
                for fact in outcome.facts
                if fact.type in _HEARD or (fact.type == "Spoke" and fact.secret)
            ]
            hearers = set.intersection(*spoken) if spoken else set()
            story.commit(
                self._commands,
                outcome,
                entry,
                {f"{one}/{brief.view.sheet.person.id}" for one in hearers},
                brief.view,
            )
        at_once = desk.voice != "free" or not done
        yield e.TurnCommitted(brief, told, entry, entry.narration if at_once else "", outcome)

    def retell(self, event: e.RetellingAsked) -> Iterator[e.Event]:
        """Tells the latest turn again from its logged facts. The world is still as that turn left it."""
        desk, story = self._desk, self._desk.story
        desk.retellings += 1
        desk.rewritten = True
        entry, facts = story.save.tellings(story.turn)[0], story.save.facts(story.turn)
        brief = replace(briefing.brief(desk, story.now(), facts, retelling=entry), hint=event.hint[:200])
        told = plain.tell(story.book, brief.lines, f"{story.recent_prose()} {entry.narration}", desk.salt)
        entry = replace(entry, narration=plain.prose(told), model_text="", edited=False)
        yield e.TurnCommitted(brief, told, entry, "" if desk.voice == "free" else entry.narration, None)

    def _chips(self, brief: Brief) -> tuple[Chip, ...]:
        hero, lines = brief.view.sheet.person, brief.lines
        if any(
            line.key.startswith(("AttackHit.other", "Hurt", "Suffered.you", "TrapSprung")) for line in lines
        ):
            lines += (Line("Health", {"amount": str(hero.hp), "most": str(hero.max_hp)}),)
        return plain.chips(self._desk.story.book, lines)


def voice_for(desk: Desk, outcome: Outcome) -> Voice:
    """A small model's colour adds nothing to a refusal or a death but a wait."""
    hero_died = any(
        fact.type in ("Died", "Downed", "DeathSave") and fact.actor == actors.hero(desk.story.now())
        for fact in outcome.facts
    )
    needless = desk.voice == "anchored" and (outcome.status == "refused" or hero_died)
    return "plain" if needless or isinstance(outcome.commands[0], Decree) else desk.voice


def _is_important(w: Draft, outcome: Outcome) -> bool:
    """Whether one of the module's written people speaks."""
    speakers = (w.find(Actor, fact.actor) for fact in outcome.facts if fact.type == "Spoke")
    return any(one and w.module.actors[one.definition].place for one in speakers)


def _overruled(picks: Picks, outcome: Outcome) -> Iterator[e.Event]:
    """An earlier pick can spend the budget that a later one counted on, or leave it nothing to rule on."""
    offered = {menu.id for menu in outcome.menus}
    for menu, pick in picks.items():
        if outcome.rulings.get(menu, NOTHING) != pick and pick:
            rule = "ruling_moot" if menu not in offered else "bad_detail" if menu == "detail" else "bad_name"
            rule = "ruling_over_budget" if menu in outcome.unaffordable else rule
            yield e.Intercepted(Interception(rule, f"{menu}: {pick!a}"[:200]))
