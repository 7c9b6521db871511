"""Troubles: where one could start, starting it, what it does while it lasts, and ending it."""

from dataclasses import replace
from typing import Literal

from endless_gm.mechanics import (
    actors,
    calendar,
    fights,
    fortunes,
    land,
    marks,
    residents,
    templates,
    tidings,
)
from endless_gm.mechanics.chronicle import note
from endless_gm.schema.commands import Ref
from endless_gm.schema.economy import Signal
from endless_gm.schema.living import Resident, Road, Tiding, Town, Trouble, Wording, Workplace
from endless_gm.schema.records import Actor, Quest
from endless_gm.schema.troubles import Origin, TroubleDef
from endless_gm.world import clock, dice
from endless_gm.world.draft import Draft

Ending = Literal["solved", "others", "lapsed", "worse", "moot"]
_REBUILT_DAYS = 14
_DISPERSE_MINUTES = 2 * clock.HOUR
_TRIES = 12  # at finding someone who fits


def rule(w: Draft, trouble: Trouble) -> TroubleDef:
    return w.module.troubles[trouble.kind]


def in_town(w: Draft, town: str) -> list[Trouble]:
    return w.where(Trouble, "town", town)


def kinds(w: Draft, origin: Origin) -> list[str]:
    return [key for key, one in w.module.troubles.items() if one.begins == origin]


def ongoing(w: Draft, town: str, origin: Origin) -> Trouble | None:
    return next((one for one in in_town(w, town) if rule(w, one).begins == origin), None)


def signals(w: Draft, town: str) -> list[Signal]:
    named = dict.fromkeys(rule(w, one).signal for one in in_town(w, town))
    return [w.rules.world.signals[key] for key in named if key]


def blocker(w: Draft, place: str, works: str = "") -> Trouble | None:
    """What stops this kind of work here, or with none named, a cart."""
    for one in w.where(Trouble, "site", place):
        made = rule(w, one)
        if made.blocks and (
            made.site == works or made.site not in w.rules.world.works or (made.foes and works)
        ):
            return one
    return None


def is_dangerous(w: Draft, place: str) -> bool:
    return any(standing_foes(w, one) for one in w.where(Trouble, "site", place))


def standing_foes(w: Draft, trouble: Trouble) -> list[Actor]:
    foes = (w.get(Actor, one) for one in trouble.foes)
    hero = actors.hero(w)
    return [
        one
        for one in foes
        if one.conscious and one.place == trouble.site and fights.is_hostile(w, one.id, hero)
    ]


def sites(w: Draft, town: Town, made: TroubleDef) -> list[str]:
    if made.site == "centre":
        return [town.centre]
    if made.site == "road":
        via = (place for road in w.where(Road, "origin", town.id) for place in road.via)
        return [place for place in dict.fromkeys(via) if "road" in w.place(place).tags]
    if made.site in w.rules.world.works:
        return [
            one.place for one in w.where(Workplace, "town", town.id) if one.kind == made.site and one.size
        ]
    tagged = [place for place in town.places if made.site in w.place(place).tags]
    return tagged or [made.site] * (made.site in w.module.places and made.town == town.id)


def words(w: Draft, trouble: Trouble, text: str) -> str:
    return templates.fill(
        w,
        text,
        trouble.id,
        town=w.get(Town, trouble.town).name,
        site=land.called(w, trouble.site),
        asker=residents.first_name(w, trouble.asker),
        culprit=residents.first_name(w, trouble.culprit),
        sum=templates.money(w, trouble.sum),
    )


def one_of(w: Draft, trouble: Trouble, texts: tuple[str, ...]) -> str:
    return words(w, trouble, texts[dice.fixed(w, len(texts), "telling", trouble.id)])


def _someone(w: Draft, town: Town, wanted: str | None, key: str, besides: str) -> str:
    """The actor named; or a resident, of that trade if one comes to hand, who has no other part in a trouble."""
    if wanted in w.module.actors:
        return next((one.id for one in w.where(Actor, "definition", wanted) if one.alive and one.place), "")
    taken = {who for one in in_town(w, town.id) for who in (one.asker, one.culprit)}
    apart = other.house if (other := w.find(Resident, besides)) else ""
    drawn = (
        w.find(Resident, f"{town.id}-{dice.fixed(w, max(1, town.born), key, at)}") for at in range(_TRIES)
    )
    free = [
        one
        for one in drawn
        if one and one.id not in taken and one.house != apart and not w.rules.world.tasks[one.trade].actor
        if not actors.is_follower(w, one.id)
    ]
    return next((one.id for one in (*(one for one in free if one.trade == wanted), *free)), "")


def start(
    w: Draft,
    kind: str,
    town: Town,
    site: str = "",
    cause: str | None = None,
    *,
    asker: str = "",
    culprit: str = "",
    coins: int = 0,
    worded: str = "",
) -> Trouble | None:
    """None where the town has no place for it, or nobody to play its parts."""
    made, key = w.module.troubles[kind], w.new_id("trouble_")
    if not (options := [site] if site else sites(w, town, made)):
        return None
    site = options[dice.fixed(w, len(options), "site", key)]
    asker = asker or (_someone(w, town, made.asker, f"{key}/asker", culprit) if made.plea else "")
    culprit = culprit or (_someone(w, town, made.culprit, f"{key}/culprit", asker) if made.culprit else "")
    if made.culprit and not (culprit and asker):
        return None
    began = note(w, "TroubleBegan", site, tags=(kind,), cause=cause, subjects=(Ref("place", town.centre),))
    trouble = Trouble(
        key,
        kind,
        town.id,
        site,
        began.minute,
        began.id,
        began.minute + clock.DAY * _between(w, made.days, key) if made.days else 0,
        asker,
        culprit,
        coins or _between(w, made.sum, key),
        _muster(w, made, site),
        _move_prices(w, town, made, began.id, begun=True),
    )
    if made.burns:
        fortunes.befall(w, site, "burnt", began.id)
    if worded:
        w.put(Wording(key, worded))
    w.put(trouble)
    return publish(w, trouble) if made.alarm else trouble


def _between(w: Draft, bounds: tuple[int, int], key: str) -> int:
    return bounds[0] + dice.fixed(w, max(1, bounds[1] - bounds[0] + 1), "between", key, bounds)


def _muster(w: Draft, made: TroubleDef, site: str) -> tuple[str, ...]:
    enlisted = {foe for one in w.where(Trouble, "site", site) for foe in one.foes}
    there = [one for one in w.where(Actor, "place", site) if one.conscious and one.id not in enlisted]
    foes: list[str] = []
    for kind in made.foes:
        fitting = (one.id for one in there if one.definition == kind and one.id not in foes)
        foes.append(
            next((one for one in fitting if not actors.is_follower(w, one)), "")
            or actors.spawn(w, kind, site)
        )
    return tuple(foes)


def _move_prices(w: Draft, town: Town, made: TroubleDef, cause: str, *, begun: bool) -> str:
    if not made.signal:
        return ""
    dearer = max(w.rules.world.signals[made.signal].percent.values(), default=100) > 100
    return note(
        w, "PricesRose" if dearer == begun else "PricesFell", town.centre, tags=(made.signal,), cause=cause
    ).id


def publish(w: Draft, trouble: Trouble) -> Trouble:
    """Word gets round, and whoever it hurts begins to look for help."""
    if trouble.posted:
        return trouble
    made, centre, own = rule(w, trouble), w.get(Town, trouble.town).centre, w.find(Wording, trouble.id)
    posted = note(w, "RumourSpread", centre, tags=(trouble.kind,), cause=trouble.fact)
    if made.begins != "beat":
        text = own.text if own else one_of(w, trouble, made.news)
        tidings.post(w, trouble.town, trouble.fact, text, trouble.id)
    if made.plea and trouble.asker:
        posted = note(w, "HelpSought", centre, trouble.asker, tags=(trouble.kind,), cause=posted.id)
    return w.put(replace(trouble, posted=posted.id))


def end(w: Draft, trouble: Trouble, how: Ending, cause: str | None = None) -> str:
    made, town = rule(w, trouble), w.get(Town, trouble.town)
    over = words(w, trouble, made.over)
    ended = note(
        w,
        "TroubleEnded",
        trouble.site,
        tags=(how, trouble.kind, trouble.id),
        cause=cause or trouble.fact,
        text=over,
    )
    w.delete(Trouble, trouble.id)
    w.delete(Wording, trouble.id)
    w.delete(Tiding, f"{town.id}/{trouble.fact}")
    marks.put(w, town.id, "had", trouble.kind)
    _move_prices(w, town, made, ended.id, begun=False)
    if made.burns:
        fortunes.befall(w, trouble.site, "rebuilt", ended.id, _REBUILT_DAYS)
    if trouble.posted and how in ("others", "lapsed") and made.begins != "beat":
        tidings.post(w, town.id, ended.id, over)
    for foe in trouble.foes:
        clock.schedule(w, "disperse", foe, _DISPERSE_MINUTES if how == "solved" else 1)
    return ended.id


def hand_on(w: Draft, trouble: Trouble, worse: Trouble) -> None:
    """A quest follows its trouble into what it has become."""
    plea = rule(w, worse).plea
    for quest in w.where(Quest, "definition", trouble.id) if plea else ():
        assert plea
        title, written = words(w, worse, plea.title), words(w, worse, plea.note)
        w.put(replace(quest, definition=worse.id, title=title, note=written))
    publish(w, worse)


def is_due(w: Draft, town: Town, kind: str, *, rest_days: int) -> bool:
    """Whether it is in season, is not going on, and has not been lately."""
    made, held = w.module.troubles[kind], [one.kind for one in in_town(w, town.id)]
    return (
        made.town in (None, town.id)
        and kind not in held
        and not marks.has(w, town.id, "had", kind, within=rest_days * clock.DAY)
        and (not made.seasons or calendar.season(w) in made.seasons)
        and (not made.during or bool(set(made.during) & set(held)))
    )
