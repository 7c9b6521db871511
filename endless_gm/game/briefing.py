"""The stages between the roll and the model: gathering lore into the brief, and building the prompt."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from zlib import crc32

from endless_gm.game.desk import Desk
from endless_gm.mechanics import speech
from endless_gm.narration import plain
from endless_gm.perception.brief import gather
from endless_gm.schema import events as e
from endless_gm.schema.brief import Brief, LoreHit, Told
from endless_gm.schema.facts import Fact
from endless_gm.schema.log import Entry
from endless_gm.schema.model import Estimate, ModelFault
from endless_gm.schema.prompts import Prompt
from endless_gm.schema.rulings import Menu
from endless_gm.world.draft import Draft

_MOST_LORE = 3
_LONGEST_LORE = 1200  # characters
_FRESH_FOR = 5  # turns, for which a small model may not use a word again
_MOST_HEARD = 2
_HISTORY_STEP = 4  # old turns leave the prompt this many at a time, so that its beginning seldom moves


def brief(
    desk: Desk, w: Draft, facts: Sequence[Fact], menus: Sequence[Menu] = (), retelling: Entry | None = None
) -> Brief:
    """A turn that is being retold brings its own words, and is left out of its own history."""
    story = desk.story
    words, last = (retelling.input, retelling.turn - 1) if retelling else (desk.line, story.turn)
    found = gather(w, words or "", facts, menus)
    earlier = [
        one
        for one in story.save.tellings(max(0, last // _HISTORY_STEP - 1) * _HISTORY_STEP)
        if one.turn <= last
    ]
    gists = dict.fromkeys(one.gist for one in earlier if one.gist)
    speaker = found.speaker
    if speaker:
        heard = [
            one
            for one in story.save.heard_by(f"{speaker.person.id}/{found.view.sheet.person.id}", _MOST_HEARD)
            if one.turn <= last
        ]
        heard = heard[max(0, len(heard) + 1 - speaker.earlier_lines) :]
        speaker = replace(
            speaker,
            heard=tuple((one.input or "", one.gist if one.edited else one.narration) for one in heard),
        )
    return replace(
        _with_lore(desk, w, found),
        speaker=speaker,
        history=tuple(gists),
        lately=" ".join(one.model_text for one in story.recent[-_FRESH_FOR:]),
        note=story.style.get("note", ""),
        length=story.style.get("length", found.length),
        overrides=story.module.prompts | desk.narrator.settings.prompts,
    )


def _with_lore(desk: Desk, w: Draft, found: Brief) -> Brief:
    """What the words call up, less whatever the speaker would not know."""
    scene, speaker = found.view.scene, found.speaker
    looked = [line for line in found.lines if line.key.startswith("Examined")]
    examined = {noun.id for line in looked for slot in ("target", "item") for noun in line.nouns(slot)}
    people = {
        one.definition
        for one in scene.people
        if one.id in examined or (speaker and one.id == speaker.person.id)
    }
    around = " ".join(
        [scene.name, scene.description, *(answer for _, answer in (speaker.heard if speaker else ()))]
    )
    focus = {*examined, *people, *desk.story.lore.named(found.words)}
    hits = desk.story.lore.search(found.words, scene=around, focus=focus)
    remembering = any(
        line.key.startswith(("Spoke.recall", "Spoke.noted", "Spoke.confided")) for line in found.lines
    )
    taken: list[LoreHit] = []
    passed: list[tuple[LoreHit, str]] = []
    for hit in hits:
        if (shown := _as_known(w, hit, speaker.person.id if speaker else None)) is None:
            passed.append((hit, "the speaker does not know it" if speaker else "it is not common knowledge"))
        elif hit.tier != "core" and remembering:
            passed.append((hit, "the turn is about a memory"))
        elif hit.tier != "core" and sum(one.tier != "core" for one in taken) >= _MOST_LORE:
            passed.append((hit, f"{_MOST_LORE} entries scored higher"))
        else:
            taken.append(replace(shown, text=shown.text[:_LONGEST_LORE]))
    return replace(found, lore=tuple(taken), passed_over=tuple(passed))


def _as_known(w: Draft, hit: LoreHit, speaker: str | None) -> LoreHit | None:
    entry = w.lore(hit.id)
    if entry is None:
        return None
    if speaker is None or hit.tier == "core":
        return None if entry.known_by else hit
    version = speech.version(w, speaker, entry)
    return version and (hit if version[0] == "truth" else replace(hit, text=version[1]))


def prompt(desk: Desk, found: Brief, told: Sequence[Told]) -> Prompt:
    """The seed leaves out the player's wording, so that a half-typed line can have the whole line's request."""
    story, narrator = desk.story, desk.narrator
    # With no model, the debug terminal still shows what the free voice would be asked.
    voice = "free" if desk.voice == "plain" else desk.voice
    meter = narrator.model if narrator.model and narrator.info else Estimate()
    seed = crc32(
        f"{story.world.seed}/{desk.began_at}/{desk.retellings}/{desk.earlier}".encode(errors="replace")
    )
    return story.builder.build(found, told, voice, meter, narrator.budget(voice), desk.earlier, seed)


class Briefer:
    """Builds one prompt a turn: from the preview where the model is to rule, else from the committed turn."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def gather(self, event: e.OutcomeRolled) -> Iterator[e.Event]:
        outcome = event.outcome
        after = Draft.after(self._desk.story.world, outcome.changes)
        yield e.LoreGathered(brief(self._desk, after, outcome.facts, outcome.menus))

    def ask_to_rule(self, event: e.LoreGathered) -> Iterator[e.Event]:
        desk, story = self._desk, self._desk.story
        if desk.model_rules:
            yield self._build(
                event.brief, plain.tell(story.book, event.brief.lines, story.recent_prose(), desk.salt)
            )

    def ask_to_tell(self, event: e.TurnCommitted) -> Iterator[e.Event]:
        if not self._desk.model_rules:
            yield self._build(event.brief, event.told)

    def _build(self, found: Brief, told: Sequence[Told]) -> e.PromptBuilt:
        desk, narrator = self._desk, self._desk.narrator
        if desk.voice == "plain" and (desk.intent in (None, "meta") or narrator.voice != "plain"):
            return e.PromptBuilt(None)
        try:
            return e.PromptBuilt(prompt(desk, found, told))
        except ModelFault as fault:
            narrator.notices.append(str(fault))
            return e.PromptBuilt(None)
