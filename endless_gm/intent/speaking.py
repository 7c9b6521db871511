"""Reads speech: who it is for, what it is doing, and what it is about."""

from dataclasses import replace
from typing import cast

from endless_gm.intent import dealings, manners, replying, things
from endless_gm.intent.lexicon import Words, is_slip
from endless_gm.intent.reading import Reading, Step, cut, step
from endless_gm.schema import commands as c
from endless_gm.schema.routing import Referent, Subject
from endless_gm.words import holds_run, stem, stems, tokens

_CUES = (
    "intimidate", "insult", "apologise", "haggle", "price", "browse", "persuade", "beg", "self", "thank",
    "praise", "farewell", "chat",
)  # fmt: skip
_MANNERS = ("greet", "insult", "thank", "praise", "apologise", "farewell")
_LEVERS = ("persuade", "deceive", "intimidate", "bribe")
# With these, a topic named in the same breath is what the listener answers.
_PLEASANTRIES = ("", "farewell", "apologise", "thank", "praise", "chat", "self", "price", "browse", "haggle")
_OPEN_QUESTIONS = {
    "who",
    "who's",
    "what",
    "what's",
    "where",
    "where's",
    "when",
    "why",
    "how",
    "whose",
    "about",
    "know",
    "heard",
    "seen",
}
_A_FEW_WORDS = 4
_BACK_REFERENCES = {"her", "him", "she", "he", "it", "them", "they", "that"}
_YOU = {"you", "your", "you're", "youre", "she's", "he's", "she", "he", "her", "his", "they're"}


def speak(r: Reading) -> Step:
    named, said = _addressee(r)
    said = (*said, *r.clause.speech)
    asking = r.act in ("ask", "talk", "show") or r.clause.question or _is_question(r, said)
    act = (
        r.act
        if r.act in (*_MANNERS, *_LEVERS)
        else manners.special(r, said, asking=asking) or _cue(r, said, asking=asking)
    )
    soothing = r.says("cue.soothe", tuple(tokens(r.line))) and not r.pool("present", having="hostile")
    act = "" if soothing and act == "persuade" else act
    who = named or listener(r, said, careful=act in ("insult", "intimidate", "bribe"))
    if act in ("price", "browse", "haggle") and not named and "merchant" not in who.traits:
        who = next(iter(r.pool("present", having="merchant")), who)
    topics = _topics(r, who, said)
    trading = act in ("price", "browse", "haggle") and "merchant" in who.traits
    if topics and act in _PLEASANTRIES and r.act not in _MANNERS and not trading:
        act = ""
    if other := _more_than_talk(r, act, who, said, topics, asking=asking):
        return other
    talk = manners.talk_to(r, who, said)
    if (
        {"she", "he"}.intersection(said)
        and not r.says("cue.you", said)
        and replying.refers_back(r, who.ref.id, said)
    ):
        talk = replace(talk, subject="")  # "how old is she?" is not about the listener's own life
    if r.says("cue.handing", said) and (
        owed := [one for one in r.pool("carried") if f"wants:{one.key[1]}" in who.traits]
    ):
        return step("give", c.Give(who.ref.id, owed[0].ref.id))
    if act:
        kept = topics if act in ("news", "recall") else ()
        intent: c.Intent = "persuade" if act in ("promise", "promised", "rumour", "deny") else "talk"
        return step(intent, replace(talk, manner=cast(c.Manner, act), topics=kept), incidental=act == "greet")
    follow_up = (
        asking
        and bool(_BACK_REFERENCES.intersection(said))
        and said[0] in _OPEN_QUESTIONS
        and not talk.subject
        and r.names.in_mind("answer", who.ref.id) is None
    )
    matter = set(r.names.core(cut(said, "about")[1])) - _BACK_REFERENCES - {"this"}
    more = (soothing or r.says("cue.more", said)) and not matter
    if not topics and (follow_up or more):
        topics = replying.next_topic(r, who.ref.id)
        return step("talk", replace(talk, manner="ask" if topics else "chat", topics=topics))
    if not topics and (not said or (r.lexicon.opening("cue.greet", said) and not asking and len(said) < 6)):
        return step("talk", talk, incidental=True)
    # Only an open question is answered from lore. To anything else, a name is no reason for a biography.
    seeking = r.act in ("ask", "talk", "show", "want") or (
        asking and bool(_OPEN_QUESTIONS.intersection(said))
    )
    lore = tuple(r.lore(" ".join(said))) if seeking else ()
    if seeking and not (topics or lore or talk.subject):
        topics = _quoted(r, who, said)
    if (
        asking
        and not (topics or lore or talk.subject or talk.about)
        and (shown := r.spot(said, r.pool("feature")))
    ):
        return step("look", c.Look(shown.ref))  # the thing itself knows more than they do
    if (
        asking
        and "where" in said
        and not topics
        and (sought := r.spot(said, r.pool("absent")))
        and sought.link
    ):
        raise r.refuse("whereabouts", about=sought)
    unplaced = not (topics or lore or talk.subject or talk.about or r.says("cue.opinion", said))
    if asking and unplaced and replying.refers_back(r, who.ref.id, said):
        return step("talk", replying.follow(r, talk))
    personal = (
        r.act in ("ask", "talk")
        or r.says("cue.you", said)
        or r.says("cue.own", said)
        or len(said) <= _A_FEW_WORDS
    )
    if not personal and talk.subject not in r.lexicon.set("common_subjects"):
        talk = replace(talk, subject="")  # somebody else's sister is no reason to speak of their own family
    if lore and not _YOU.intersection(said) and talk.subject not in r.lexicon.set("common_subjects"):
        talk = replace(talk, subject="")  # "the mine" is not a question about their work
    opining = r.says("cue.opinion", said) or (asking and not seeking)
    manner: c.Manner = "opinion" if opining else "ask" if seeking else "tell"
    return step("talk", replace(talk, manner=manner, topics=topics, lore=lore))


def _more_than_talk(
    r: Reading, act: str, who: Referent, said: Words, topics: tuple[str, ...], *, asking: bool
) -> Step | None:
    if act in _LEVERS:
        coins = dealings.coins(r, said) if act == "bribe" else 0
        return step("persuade", c.Sway(who.ref.id, cast(c.Leverage, act), topics, coins))
    if "healer" in who.traits and r.says("cue.hurt", said):
        return step("use", c.SeekHealing())
    if act == "haggle":
        return step("trade", c.Haggle(who.ref.id))
    if act == "recruit":
        wage = r.lexicon.number(said) if r.mentions_money else None
        return step("persuade", c.Recruit(who.ref.id, wage is not None or r.says("cue.hire", said), wage))
    if act == "enrol":
        faction = r.spot(said, r.pool("faction")) or next(
            iter(r.pool("faction", having=f"member:{who.ref.id}")), None
        )
        return step("talk", c.Enrol(faction.ref.id) if faction else c.Talk(who.ref.id, "opinion"))
    wares = [one for one in r.pool("stock") if one.link == who.ref.id]
    about_wares = (
        act == "beg"
        or (
            not act
            and not topics
            and asking
            and not r.says("cue.own", said)
            and not r.says("cue.opinion", said)
        )
    ) and r.spot(said, wares)
    return dealings.browse(r, who) if act in ("price", "browse") or about_wares else None


def _quoted(r: Reading, who: Referent, said: Words) -> tuple[str, ...]:
    """The topic whose answer holds an uncommon word of the question, so people know what they brought up."""
    subjects = r.scene.subjects.get(who.ref.id, ())
    telling = {stem(word) for word in said if len(word) > 3 and word not in r.lexicon.set("common")}
    shared = {one.id: len(telling.intersection(stems(one.answer))) for one in subjects}
    most = max(shared.values(), default=0)
    enough = most == len(telling) or (most > 1 and 2 * most >= len(telling))
    return tuple(key for key in reversed(shared) if most and enough and shared[key] == most)


def _is_question(r: Reading, said: Words) -> bool:
    return bool(said) and (
        said[0] in r.lexicon.set("question_words") or said[:2] == ("tell", "me") or "about" in said
    )


def _cue(r: Reading, said: Words, *, asking: bool) -> str:
    reporting = (
        r.act in ("say", "whisper") and len(said) > 3 and not {"you", "your", "you're"}.intersection(said)
    )
    if (
        not asking
        and reporting
        and not r.says("cue.apologise", said[:3])
        and (said[0] == "that" or r.says("cue.own", said))
    ):
        return ""  # "tell Osk that my brother is a fool" insults nobody here
    if r.says("cue.sympathy", said):
        return ""
    for cue in _CUES:
        aimed = cue != "insult" or bool(_YOU.intersection(said)) or len(said) < 4
        if aimed and r.says(f"cue.{cue}", said) and not (cue == "insult" and r.act == "ask"):
            return cue
    return ""


def _addressee(r: Reading) -> tuple[Referent | None, Words]:
    """Whoever the words name as the listener, and what is left to be said."""
    named = r.find(r.clause.addressee, "present", "absent") if r.clause.addressee else None
    if r.act == "spread" and not r.person_then_rest(r.rest)[0]:
        return named, r.rest
    if not (named or r.act) and {"you", "you're", "youre"}.intersection(
        r.clause.words[1:2]
    ):  # "Osk you old fraud"
        named = r.find(r.clause.words[:1], "present", sure=True)
        return named, r.clause.words[bool(named) :]
    if r.act in ("", "remark", "want", "deny"):
        return named, r.clause.words
    words = r.rest[r.lexicon.opening("cue.private", r.rest) :]
    found, said = r.person_then_rest(words[2:] if words[:2] in (("to", "see"), ("to", "speak")) else words)
    if found is None and "to" in words:  # "say hello to the smith", "show the ring to Dara"
        at = len(words) - 1 - words[::-1].index("to")
        found, after = r.person_then_rest(words[at:])
        found, said = (
            (found, (*words[:at], *after))
            if found and (found.where == "present" or not at)
            else (None, words)
        )
    if found or named:
        return found or named, said
    target = cut(words, "about", "for", "if", "whether", "that", "and", *r.lexicon.set("question_words"))[0]
    by_name = (
        words[:1] in (("to",), ("with",))
        or r.act in (*_MANNERS, "intimidate", "bribe")
        or (r.act == "ask" and "about" in words)
    )
    if by_name and r.names.core(target) and not r.says("anyone", target) and not r.is_money(target):
        if r.names.is_pronoun(target):
            raise r.what()
        raise r.refuse("no_such_person", target)
    return None, words[len(target) :] if r.says("anyone", target) else words


def listener(r: Reading, said: Words, *, careful: bool) -> Referent:
    people = r.pool("present", having="speaks")
    foes = r.pool("present", having="hostile")
    if foes:
        return next((one for one in foes if "speaks" in one.traits), foes[0])
    if not people:
        raise r.refuse("nobody")
    partner = next((one for one in people if one.ref.id == r.partner), None)
    approached = next((one for key in r.names.mentioned for one in people if one.key == key), None)
    if partner and approached and not r.act and set(said[:1]) & set(tokens(approached.noun.name)):
        approached = None if r.lexicon.opening("reported", said[1:]) else approached  # "Osk told me..."
    if (
        len(said) > 1
        and said[-1] in r.lexicon.set("vocatives")
        and said[-2] not in r.lexicon.set("determiners")
    ):
        approached = next((one for one in people if said[-1] in one.names), approached)  # "what's up kid"
    if found := r.names.settled(people) or approached or partner or r.names.latest(people):
        return r.names.note(found)
    if careful:
        return r.names.one_of(people)
    return r.names.note(next((one for one in people if _topics(r, one, said)), people[0]))


def _topics(r: Reading, who: Referent, said: Words) -> tuple[str, ...]:
    subjects = r.scene.subjects.get(who.ref.id, ())
    tags = {token for one in subjects for tag in one.tags for token in tokens(tag)}
    mended = (
        word if r.lexicon.is_known(word) else next((tag for tag in sorted(tags) if is_slip(word, tag)), word)
        for word in said
    )
    words = tuple(stem(word) for word in mended)
    shown = things.carried(r, said).key[1] if r.act == "show" and "about" not in said and said else ""

    def fit(one: Subject) -> float:
        exact = holds_run(words, stems(one.label)) * len(stems(one.label)) * 2
        matched = {word for tag in one.tags if holds_run(words, stems(tag)) for word in stems(tag)}
        return exact + len(matched) + 5 * (shown in one.proof)

    # Of equals the last wins: a module lists later states of the story last.
    ranked = sorted(((fit(one), at, one.id) for at, one in enumerate(subjects)), reverse=True)
    return tuple(key for score, _, key in ranked if score)


def want(r: Reading) -> Step:
    """ "I'd like some soup" is an order where there is soup, and a remark anywhere else."""
    named, wanted = r.person_then_rest(r.rest)
    wanted = cut(wanted, "for")[1] if wanted[:1] == ("for",) else wanted
    said = (*r.clause.words, *r.clause.speech)
    if "my" not in wanted and not any(r.says(f"cue.{cue}", said) for cue in ("beg", "price", "haggle")):
        stock = [one for one in r.pool("stock") if named is None or one.link == named.ref.id]
        orders = [(words, r.names.find(words, stock)) for words in r.each(wanted) if r.names.core(words)]
        if bought := [c.Buy(item.ref.id, r.count(words, item)) for words, item in orders if item]:
            return step("trade", *bought)
    if r.is_money(wanted) and r.pool("present", having="speaks"):
        return step("talk", c.Talk((named or listener(r, wanted, careful=False)).ref.id, "beg"))
    addressee = r.rest[: len(r.rest) - len(wanted)] if named else r.clause.addressee
    return speak(replace(r, clause=replace(r.clause, addressee=addressee, words=wanted, question=True)))
