"""Joining a faction, and rising in it by deeds."""

from endless_gm.mechanics import actors, factions, fights, inventory, law, marks, speech
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Enrol, Refusal, Verdict
from endless_gm.schema.facts import Fact, Goods
from endless_gm.schema.records import Actor
from endless_gm.world.draft import Draft

_STANDING_A_RANK = 10


def _member(w: Draft, hero: str, faction: str) -> str | None:
    members = (one.id for one in actors.company(w, hero) if actors.definition(w, one.id).faction == faction)
    return next(
        (one for one in members if actors.speaks(w, one) and not fights.is_hostile(w, one, hero)), None
    )


def check_enrol(w: Draft, actor: str, enrol: Enrol) -> Verdict:
    name = w.module.factions[enrol.faction].name
    if enrol.leave:
        return None if factions.rank(w, enrol.faction, actor) else Refusal("not_a_member", text=name)
    return fights.check_peace(w, actor) or (
        None if _member(w, actor, enrol.faction) else Refusal("no_member", text=name)
    )


def enrol(w: Draft, actor: str, enrol: Enrol) -> int:
    key, faction = enrol.faction, w.module.factions[enrol.faction]
    if enrol.leave:
        factions.set_rank(w, key, actor, 0)
        factions.shift(w, key, actor, -2 * _STANDING_A_RANK)
        record(w, "Resigned", actor, text=faction.name)
        return w.rules.minutes["talk"]
    member, standing = _member(w, actor, key), factions.standing(w, key, actor)
    assert member
    marks.put(w, actor, "met", member)
    marks.put(w, actor, "knows_of", key)
    rival = next(
        (one for one, feel in faction.relations.items() if feel < 0 and factions.rank(w, one, actor)), None
    )
    if held := factions.rank(w, key, actor):
        speech.say(w, member, actor, "faction.member", text=held.name)
    elif rival:
        speech.say(w, member, actor, "faction.rival", text=w.module.factions[rival].name)
    elif standing.value < w.rules.people.feelings.cold or law.known_to(w, member, actor):
        speech.say(w, member, actor, "faction.unwelcome")
    elif standing.merit < faction.ranks[0].merit:
        record(w, "Spoke", member, actor, tags=("faction",), text=faction.asks)
    else:
        _raise(w, actor, member, key)
    return w.rules.minutes["talk"]


def _raise(w: Draft, hero: str, member: str, key: str) -> None:
    rank, before = factions.next_rank(w, key, hero), factions.standing(w, key, hero).rank
    assert rank
    factions.set_rank(w, key, hero, before + 1)
    factions.shift(w, key, hero, _STANDING_A_RANK)
    saying = "leader" if factions.leads(w, hero, member) else "promoted" if before else "welcome"
    speech.say(w, member, hero, f"faction.{saying}", text=rank.name)
    record(w, "Promoted", hero, member, text=f"{rank.name}, {w.module.factions[key].name}")
    if rank.gift and marks.first(w, hero, "rank_gift", key, rank.name):
        for item in rank.gift:
            inventory.create(w, item, hero)
        record(w, "ItemGained", hero, goods=tuple(map(Goods, rank.gift)))


def promote(w: Draft, hero: str) -> None:
    """The next member whom the hero meets brings the word."""
    for key in w.module.factions if not fights.threats(w, hero) else ():
        standing, rank = factions.standing(w, key, hero), factions.next_rank(w, key, hero)
        if standing.rank and rank and standing.merit >= rank.merit and (member := _member(w, hero, key)):
            _raise(w, hero, member, key)


def count_deed(w: Draft, fact: Fact) -> None:
    hero = actors.hero(w)
    for key, faction in w.module.factions.items():
        to_member = bool(fact.targets) and actors.definition(w, fact.targets[0]).faction == key
        match fact.type:
            case "XpGained" if fact.subjects:
                tags = w.module.actors[w.get(Actor, fact.subjects[0].id).definition].tags
                merit = max((faction.overcome.get(tag, 0) for tag in tags), default=0)
            case "QuestFinished":
                merit = faction.quests.get(fact.tags[0], 0)
            case "ItemGiven" if to_member:
                merit = faction.gifts.get(fact.goods[0].definition, 0) * fact.goods[0].count
            case "CoinsGiven" if to_member and faction.coins_per_merit and "bribe" not in fact.tags:
                merit = fact.amount // faction.coins_per_merit
            case _:
                merit = 0
        factions.earn(w, key, hero, merit)
