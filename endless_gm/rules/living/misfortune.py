"""What hunger drives people to: theft, debt, the gang, the road and the grave. And who comes in good times."""

from dataclasses import replace

from endless_gm.mechanics import actors, health, marks, residents, templates, tidings, towns, troubles
from endless_gm.mechanics.chronicle import note
from endless_gm.rules.living.meals import hardship
from endless_gm.schema.facts import Fact
from endless_gm.schema.living import Household, Resident, Town, Trouble
from endless_gm.schema.records import Actor
from endless_gm.schema.troubles import Origin
from endless_gm.world import dice
from endless_gm.world.draft import Draft

_MOST_TAKEN = 9
_BORROW_PERCENT, _DESPAIR_PERCENT, _OUTLAW_PERCENT, _NEWCOMER_PERCENT = 12, 12, 50, 12
_REST_DAYS = 4  # before the same misfortune is made a matter of again
_MOST_IN_A_GANG = 4


def befall(w: Draft, key: str) -> None:
    town, limits = w.get(Town, key), w.rules.world.hunger
    people = w.where(Resident, "town", key)
    hungry = [one for one in people if one.hunger or (one.task and _is_thieving(w, one))]
    rich = sorted(w.where(Household, "town", key), key=lambda one: -one.purse)[:12] if hungry else []
    for one in hungry:
        if one.cast and (actors.is_follower(w, one.id) or actors.place(w, one.id) == _stage(w)):
            continue  # nothing befalls anyone unseen in front of the hero
        if one.hunger >= limits.fatal:
            _go(w, town, one, note(w, "Starved", town.centre, one.id, cause=hardship(w, key)))
        elif one.hunger >= limits.desperate and towns.chance(w, _DESPAIR_PERCENT, "despair", one.id):
            _despair(w, town, one)
        elif one.task and _is_thieving(w, one):
            _take(w, town, one, rich, "theft")
        elif one.hunger >= limits.weak and _is_due(w, town, "hunger"):
            troubles.start(w, troubles.kinds(w, "hunger")[0], town, cause=hardship(w, key), asker=one.id)
        elif (
            one.hunger > 1 and towns.chance(w, _BORROW_PERCENT, "borrow", one.id) and _is_due(w, town, "debt")
        ):
            _take(w, town, one, rich, "debt")
    _welcome(w, w.get(Town, key))


def _stage(w: Draft) -> str | None:
    return actors.place(w, actors.hero(w)) or None


def _is_thieving(w: Draft, one: Resident) -> bool:
    return w.rules.world.tasks[one.task].effect == "steal"


def _is_due(w: Draft, town: Town, origin: Origin) -> bool:
    return any(troubles.is_due(w, town, kind, rest_days=_REST_DAYS) for kind in troubles.kinds(w, origin)[:1])


def _take(w: Draft, town: Town, one: Resident, rich: list[Household], origin: Origin) -> None:
    """Coins pass from a better-off household, by theft or by loan. The safer the town, the fewer thefts come off."""
    theirs = w.get(Household, rich[dice.fixed(w, len(rich), "mark", one.id, one.hunger)].id)
    other = next(iter(w.where(Resident, "house", theirs.id)), None)
    foiled = origin == "theft" and towns.chance(w, town.safety // 2, "foiled", one.id)
    if foiled or other is None or theirs.id == one.house or not (coins := min(theirs.purse, _MOST_TAKEN)):
        return
    mine = w.get(Household, one.house)
    w.put(replace(theirs, purse=theirs.purse - coins))
    w.put(replace(mine, purse=mine.purse + coins))
    cause = hardship(w, town.id)
    taken = note(
        w,
        "Pilfered" if origin == "theft" else "Borrowed",
        town.centre,
        one.id,
        other.id,
        amount=coins,
        cause=cause,
    )
    if origin == "theft":
        towns.adjust(w, town.id, safety=-max(1, 100 // town.size))
    if _is_due(w, town, origin):
        asker, culprit = (other.id, one.id) if origin == "theft" else (one.id, other.id)
        troubles.start(
            w, troubles.kinds(w, origin)[0], town, cause=taken.id, asker=asker, culprit=culprit, coins=coins
        )


def _despair(w: Draft, town: Town, one: Resident) -> None:
    cause, gang = hardship(w, town.id), troubles.ongoing(w, town.id, "gang")
    scrupulous = w.rules.people.traits[one.trait].scruples or not troubles.kinds(w, "gang")
    room = len(gang.foes) < _MOST_IN_A_GANG if gang else True
    if room and not scrupulous and towns.chance(w, _OUTLAW_PERCENT, "outlaw", one.id):
        joined = note(w, "JoinedGang", town.centre, one.id, cause=cause)
        kin = next((other.id for other in w.where(Resident, "house", one.house) if other.id != one.id), "")
        gang = gang or troubles.start(
            w, troubles.kinds(w, "gang")[0], town, cause=joined.id, asker=kin, culprit=one.id
        )
        if gang and gang.site != _stage(w):
            _turn_outlaw(w, one, gang)
            return
    _go(w, town, one, note(w, "Emigrated", town.centre, one.id, cause=cause))


def _turn_outlaw(w: Draft, one: Resident, gang: Trouble) -> None:
    residents.embody(w, one.id)
    residents.remove(w, one.id)
    marks.put(w, one.id, "outlaw")
    actors.move(w, one.id, gang.site, for_good=True)
    w.put(replace(gang, foes=(*gang.foes, one.id)))


def _go(w: Draft, town: Town, one: Resident, gone: Fact) -> None:
    if marks.first(w, town.id, "mourned", gone.type, within=_REST_DAYS * 1440):
        text = templates.phrase(w, f"tiding.{gone.type}", gone.id, name=one.name, town=town.name)
        tidings.post(w, town.id, gone.id, text)
    residents.remove(w, one.id)
    if w.find(Actor, one.id):
        actors.move(w, one.id, "", for_good=True)
        if gone.type == "Starved":
            health.perish(w, one.id)


def _welcome(w: Draft, town: Town) -> None:
    """Empty beds are filled once there is food again."""
    room = town.size - town.people
    if room > 0 and w.module.folk and not troubles.ongoing(w, town.id, "shortage"):
        count = (room * _NEWCOMER_PERCENT + dice.fixed(w, 100, "newcomers", town.id, w.count("clock"))) // 100
        for one in residents.settle(w, town.id, towns.trades(w, town.id, count)):
            note(w, "Settled", town.centre, one.id)
