"""The hero's promises, kept or broken, and the answer to "you promised me"."""

from endless_gm.mechanics import actors, conditions, errands, feelings, speech, tales
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Talk
from endless_gm.schema.facts import Fact
from endless_gm.schema.records import Actor, Job, Promise, Quest
from endless_gm.words import holds_run, stem, stems, tokens
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_QUEST_DAYS = 14


def _promised(w: Draft, words: str) -> tuple[str, str, int] | None:
    """The kind, the thing and the number, where the words name something that the world can check."""
    said, currency = stems(words), w.rules.currency
    spelled = {word: value for value, word in enumerate(w.module.words["numbers"])}
    number = next(
        (
            int(word[:6]) if word.isdecimal() else spelled[word]
            for word in tokens(words)
            if word.isdecimal() or word in spelled
        ),
        0,
    )
    if number and any(stem(tokens(name)[-1]) in said for name in (currency.name, *currency.aliases)):
        return "coins", "", number
    named = [
        (len(name), key)
        for key, item in w.module.items.items()
        for name in (item.name, *item.aliases)
        if holds_run(said, stems(name))
    ]
    if named and speech.mentions(w, "cue.bring", words):
        return "item", max(named, key=lambda pair: pair[0])[1], 1
    matters = [one for one in w.all(Quest) if one.status == "open"]
    ranks = tales.ranked(
        w, [f"{errands.title(w, one)} {one.note} {one.definition}" for one in matters], words
    )
    if any(ranks):
        return "quest", matters[ranks.index(max(ranks))].definition, 1
    return ("return", "", 1) if speech.mentions(w, "cue.return", words) else None


def take(w: Draft, hero: str, talk: Talk) -> None:
    """One that cannot be checked is only remembered."""
    tales.keep(w, talk.to, hero, talk.words, private=talk.private, importance=1, promise=True)
    terms = _promised(w, talk.words)
    if terms:
        key = f"{hero}/{talk.to}/{terms[0]}/{terms[1]}"
        w.put(Promise(key, hero, talk.to, *terms, talk.words, clock.now(w)))
        days = _QUEST_DAYS if terms[0] == "quest" else w.rules.people.talk.promise_days
        clock.schedule(w, "promise_due", key, days * clock.DAY)
        record(w, "Promised", hero, talk.to, text=talk.words, amount=days)
    speech.say(w, talk.to, hero, "promise.taken")


def dispute(w: Draft, hero: str, talk: Talk) -> None:
    """Nobody but a hero ever makes one, so there is at most a favour to call in."""
    speech.say(w, talk.to, hero, "favour.owed" if feelings.favours(w, talk.to, hero) > 0 else "promise.none")


def _is_kept_by(w: Draft, promise: Promise, fact: Fact) -> bool:
    to_them = fact.targets[:1] == (promise.to,)
    match promise.kind, fact.type:
        case "coins", "CoinsGiven":
            return to_them and fact.amount >= promise.count
        case "item", "ItemGiven":
            return to_them and fact.goods[0].definition == promise.what
        case "quest", "QuestFinished":
            return conditions.quest_status(w, promise.what) == "done"
        case "return", "Addressed":
            return to_them and clock.now(w) - promise.made >= clock.DAY // 2
    return False


def see_if_kept(w: Draft, fact: Fact) -> None:
    for promise in w.where(Promise, "by", fact.actor):
        if _is_kept_by(w, promise, fact):
            w.delete(Promise, promise.id)
            clock.cancel(w, "promise_due", promise.id)
            # A promise that cost nothing to keep earns nothing, so that trust cannot be farmed.
            if promise.kind != "return" and clock.now(w) - promise.made > w.rules.people.talk.pause_minutes:
                record(
                    w, "PromiseKept", promise.by, promise.to, secret=True, text=promise.text, cause=fact.id
                )
                feelings.owe(w, promise.to, promise.by, 1)
            if actors.check_listening(w, promise.by, promise.to) is None:
                speech.say(w, promise.to, promise.by, "promise.kept")


def fall_due(w: Draft, job: Job) -> None:
    promise = w.get(Promise, job.subject)
    w.delete(Promise, promise.id)
    if w.get(Actor, promise.to).alive and w.get(Actor, promise.by).alive:
        record(w, "PromiseBroken", promise.by, promise.to, secret=True, text=promise.text)
