"""What to make of a clause that opens with no known verb: speech, a claim, or a deed known by its nouns."""

from endless_gm.intent import speaking
from endless_gm.intent.lexicon import Verb, Words
from endless_gm.intent.names import Unsure
from endless_gm.intent.reading import Reading, Step, cut, step
from endless_gm.schema import commands as c
from endless_gm.schema.brief import Line

_BURIED = (
    "attack", "attack.hand", "attack.ranged", "attack.spare", "punch", "kick", "element.fire", "element.cold", "flee",
    "travel", "take", "search", "look",
    "ask", "give", "buy", "open", "drink", "eat", "feat.climb", "feat.sneak", "heal", "drop", "have",
)  # fmt: skip
_SPOKEN_CUES = (
    "greet",
    "thank",
    "farewell",
    "insult",
    "apologise",
    "more",
    "intimidate",
    "haggle",
    "persuade",
)
_YOU = {"you", "your", "you're", "you'll", "you've"}


def _verb(act: str, rest: Words) -> Verb:
    return Verb(act, (act,), rest)


def guess(r: Reading) -> Step | Verb:
    """A step, or the verb that the clause stands for."""
    clause, lexicon = r.clause, r.lexicon
    if clause.addressee or not clause.words:
        return speaking.speak(r)
    words = clause.words
    while len(words) > 1 and words[0] != "i" and words[0] in lexicon.set("lead_ins") | {"and"}:
        words = words[1:]
    if lexicon.opening("conditions", words) and not r.partner:
        raise Unsure(Line("ask.conditional"))
    question = clause.question or words[0] in lexicon.set("question_words")
    spoken = bool(clause.speech or _YOU.intersection(words)) or any(
        r.says(f"cue.{cue}", words) for cue in _SPOKEN_CUES
    )
    if r.partner and words[0] == "i" and lexicon.opening("bygone", words[1:]) and not r.scene.in_fight:
        return speaking.speak(r)
    if not question and r.says("cue.event", words) and not (r.scene.in_fight and words[0] == "my"):
        return _verb("claim", words)
    if not question and not spoken and (deed := _as_deed(r, words)):
        return deed
    known = sum(word.replace("'", "").isalpha() and lexicon.is_known(word) for word in words)
    if 2 * known < len(words) and not spoken and not (r.partner and clause.question and len(words) < 4):
        raise Unsure(Line("ask.unclear" if known else "ask.garbled"))
    if words[0] == "i" and not question and not spoken:
        return step("freeform", c.Emote("other"), incidental=True)
    return _as_speech(r, words, question=question, spoken=spoken)


def _as_deed(r: Reading, words: Words) -> Step | Verb | None:
    lexicon = r.lexicon
    going = {"back", "off", "and", "onward", *lexicon.pairs("directions")}
    lead, goal = cut(words, "to", "into", "towards")
    if going.issuperset(lead) and (lead or goal):
        return _verb("travel", words)
    buried = lexicon.buried_verb(words, _BURIED)
    third_person = words[0] in ("the", "a", "an") or r.find(words[:1], "present", sure=True)
    if third_person and buried and buried.said[0].endswith("s"):
        return _verb("claim", words)  # somebody else is made to act: "the dog attacks Bob"
    if r.says("please", words) and r.names.find(words, r.pool("stock"), sure=True):
        return _verb("want", words)
    if len(r.names.core(words)) == len([word for word in words if word not in ("the", "my")]):
        found = r.find(words, "exit", "present", "feature", "ground", "carried", "far", sure=True)
        if found and not (r.partner and found.where in ("far", "feature")):
            return _verb(
                "travel" if found.ref.kind == "place" else "talk" if "speaks" in found.traits else "look",
                words,
            )
    if third_person:
        return None
    foes = r.pool("present", having="hostile")
    if foes and (r.spot(words, foes) or r.spot(words, r.pool("carried", having="weapon"))):
        return step("attack", c.Attack((r.names.latest(foes) or foes[0]).ref.id))
    if not (words[0] in ("i", "with", "i'll", "my") or words[0].endswith(("ly", "ing")) or not r.partner):
        return None
    if buried:
        return _verb("claim", words) if words[0] == "my" else buried
    if words[0] == "i" and r.mentions_money and r.lexicon.number(words) is not None:
        return _verb("claim", words)
    return _by_nouns(r, words, goal)


def _by_nouns(r: Reading, words: Words, goal: Words) -> Verb | None:
    """An unknown verb is taken only for what is harmless to get wrong: going, or looking closer."""
    if goal and r.find(goal, "exit", "far", sure=True):
        return _verb("travel", ("to", *goal))
    if words[0] == "i" and words[-1] in r.lexicon.pairs("directions") and len(words[-1]) > 4:
        return _verb("travel", words[-1:])
    if words[0] in ("i", "i'll") or len(words) < 5:
        fixture = r.spot(words[1:], r.pool("feature"))
        if fixture:
            return _verb("search" if "hides" in fixture.traits else "look", ("it",))
    return None


def _as_speech(r: Reading, words: Words, *, question: bool, spoken: bool) -> Step | Verb:
    listeners = r.pool("present", having="speaks")
    if question and r.pool("present", having="hostile") and r.says("cue.weakness", words):
        return step("look", c.SizeUp())
    if question and not spoken and not (r.partner and listeners):
        fixture = r.spot(words, r.pool("feature", "ground", "carried"))
        if fixture and (
            not listeners or words[0] in ("is", "anything", "any", "what's") or words[:2] == ("what", "is")
        ):
            return _verb("search" if "hides" in fixture.traits else "look", ("it",))
        if not listeners:
            return step("look", c.Look())
    stating = words[0] in ("the", "a", "an", "there") and not (question or spoken or r.partner)
    if stating or (
        words[0] in ("there", "there's") and not question and (r.mentions_money or "here" in words)
    ):
        return _verb("claim", words)
    if spoken or (listeners and (question or r.partner or len(words) > 2)):
        return speaking.speak(r)
    raise Unsure(Line("ask.unclear"))
