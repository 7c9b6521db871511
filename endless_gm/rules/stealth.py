"""Hiding, staying hidden, and stealing."""

from endless_gm.mechanics import actors, fights, inventory, marks, skills, speech, traces
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Hide, Refusal, Steal, Verdict
from endless_gm.schema.facts import Fact, Goods
from endless_gm.schema.records import Actor, Item
from endless_gm.world import clock, dice
from endless_gm.world.draft import Draft

_PASSIVE = 10
_HANDFUL = "1d6"
_A_SHARE, _MOST_MORE = 6, 15  # a fat purse yields more


def _wariness(w: Draft, watchers: list[Actor]) -> int:
    return _PASSIVE + max((skills.modifier(w, one.id, "notice") for one in watchers), default=0)


def check_hide(w: Draft, actor: str, _: Hide) -> Verdict:
    return Refusal("already_hidden") if actors.is_hidden(w, actor) else fights.check_peace(w, actor)


def hide(w: Draft, actor: str, _: Hide) -> int:
    watchers = [one for one in actors.company(w, actor) if not actors.is_follower(w, one.id)]
    roll = skills.roll(
        w, actor, "stealth", _wariness(w, watchers), traces.cover(w, actor, actors.place(w, actor))
    )
    if roll.won:
        actors.set_hidden(w, actor, True)
        record(w, "Hid", actor, roll=roll, secret=True)
    else:
        record(w, "FeatFailed", actor, tags=("sneak",), roll=roll)
    return w.rules.minutes["act"]


def risk_discovery(w: Draft, moved: Fact) -> None:
    """Sneaking into a place with enemies in it takes a fresh roll."""
    hero = moved.actor
    threats = fights.threats(w, hero)
    if threats and actors.is_hidden(w, hero) and w.get(Actor, hero).conscious:
        roll = skills.roll(w, hero, "stealth", _wariness(w, threats))
        actors.set_hidden(w, hero, roll.won)
        record(
            w,
            "Hid" if roll.won else "Spotted",
            hero,
            threats[0].id,
            tags=("passing",),
            roll=roll,
            secret=roll.won,
        )


def break_cover(w: Draft, fact: Fact) -> None:
    for one in (fact.actor, *fact.targets):
        actors.set_hidden(w, one, False)


def check_steal(w: Draft, actor: str, steal: Steal) -> Verdict:
    victim = steal.victim
    if refusal := actors.check_at_hand(w, actor, victim) or fights.check_peace(w, actor):
        return refusal
    if marks.has(w, victim, "wary", actor, within=clock.DAY):
        return Refusal("watched", victim)
    if steal.item is None:
        return None if w.get(Actor, victim).coins else Refusal("nothing_to_steal", victim)
    item = w.find(Item, steal.item)
    if item is None or item.holder != victim:
        return Refusal("no_such_item")
    return Refusal("in_use", victim, item.definition) if item.state == "equipped" else None


def steal(w: Draft, actor: str, steal: Steal) -> int:
    victim = steal.victim
    # Each theft from one person makes the next harder, so that a purse cannot be drained by patience.
    difficulty = (
        w.rules.difficulty["steal"] + skills.modifier(w, victim, "notice") + 2 * w.count(f"robbed/{victim}")
    )
    unseen = w.rules.fights.ambush_bonus * actors.is_hidden(w, actor)
    roll = skills.roll(
        w, actor, "sleight", difficulty, max(unseen, traces.cover(w, actor, actors.place(w, actor)))
    )
    if not roll.won:
        marks.put(w, victim, "wary", actor)
        wanted = (Goods(w.get(Item, steal.item).definition),) if steal.item else ()
        record(w, "TheftSeen", actor, victim, roll=roll, goods=wanted)
        speech.say(w, victim, actor, "robbed")
        return w.rules.minutes["act"]
    w.bump(f"robbed/{victim}")
    if steal.item:
        marks.put(w, actor, "stole", w.get(Item, steal.item).definition, victim)
        record(w, "Stole", actor, secret=True, roll=roll, goods=(inventory.move(w, steal.item, actor),))
    else:
        purse = w.get(Actor, victim).coins
        coins = min(purse, dice.total(w, _HANDFUL, "steal", actor) + min(_MOST_MORE, purse // _A_SHARE))
        inventory.pay(w, victim, actor, coins)
        record(w, "Stole", actor, secret=True, tags=("coins",), roll=roll, amount=coins)
    return w.rules.minutes["act"]
