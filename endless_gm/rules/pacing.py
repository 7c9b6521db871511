"""Pacing: after a quiet spell, the world brings the hero whatever they have gone longest without."""

from collections.abc import Callable

from endless_gm.mechanics import actors, errands, fights, inventory, land, marks, places, templates, troubles
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Pace
from endless_gm.schema.facts import Goods
from endless_gm.schema.living import Trouble
from endless_gm.schema.records import Actor, Arrest, Counter
from endless_gm.world import clock, dice
from endless_gm.world.draft import Draft

_STIRRING = {
    "QuestOpened",
    "QuestFinished",
    "Menaced",
    "FightEnded",
    "AttackHit",
    "AttackMissed",
    "Confronted",
    "Strove",
}
_ENGAGING = {
    "Happened",
    "ItemsFound",
    "Found",
    "QuestNoted",
    "Worked",
    "NookFound",
    "TroubleSeen",
    "DoorFound",
}
_HARD = {"Downed", "Wounded", "Jailed", "Robbed", "Revived"}
_MOST_OPEN = 4  # errands, beyond which nobody else comes asking
_REST_DAYS = 2


def set_pace(w: Draft, hero: str, pace: Pace) -> int:
    w.put(Counter("pace", 1 + list(w.rules.world.pacing.quiet_turns).index(pace.setting)))
    record(w, "PaceSet", hero, text=pace.setting, secret=True)
    return 0


def _patience(w: Draft) -> int:
    pacing, chosen = w.rules.world.pacing, w.count("pace")
    return list(pacing.quiet_turns.values())[chosen - 1] if chosen else pacing.quiet_turns[pacing.default]


def keep_pace(w: Draft, hero: str) -> None:
    if not (patience := _patience(w)):
        return
    kinds, body, turn = {fact.type for fact in w.facts}, w.get(Actor, hero), w.bump("paced")
    if "Menaced" in kinds:
        w.put(Counter("had/danger", turn))
    if kinds & _HARD or ("FightEnded" in kinds and 2 * body.hp <= body.max_hp):
        w.put(Counter("quiet", -w.rules.world.pacing.breather))
    elif kinds & _STIRRING or fights.threats(w, hero):
        w.put(Counter("quiet", min(0, w.count("quiet"))))
    elif (
        not kinds & _ENGAGING
        and w.bump("quiet") >= patience * (2 if "Spoke" in kinds else 1)
        and _is_open(w, hero)
    ):
        for name, beat in sorted(_BEATS.items(), key=lambda pair: w.count(f"had/{pair[0]}")):
            if beat(w, hero):
                w.put(Counter(f"had/{name}", turn))
                w.put(Counter("quiet", 0))
                return


def _is_open(w: Draft, hero: str) -> bool:
    """A dungeon keeps its own pace."""
    return not (
        places.here(w, hero).area
        or places.is_dark(w, hero)
        or actors.is_hidden(w, hero)
        or w.find(Arrest, hero)
    )


def _spring(w: Draft, hero: str, *, foes: bool) -> Trouble | None:
    """A trouble that begins where the hero stands, and is as real as any other from then on."""
    here = actors.place(w, hero)
    town, rules = land.nearest_town(w, here), w.module.troubles
    kinds = [
        kind
        for kind in troubles.kinds(w, "beat")
        if town and rules[kind].site in w.place(here).tags and bool(rules[kind].foes) == foes
        if troubles.is_due(w, town, kind, rest_days=0 if foes else _REST_DAYS)
    ]
    return troubles.start(w, dice.pick(w, kinds, "beat", hero), town, here) if town and kinds else None


def _plea(w: Draft, hero: str) -> bool:
    waiting = errands.unasked(w, hero) if len(errands.taken_on(w)) < _MOST_OPEN else []
    if waiting:
        errands.offer(w, hero, waiting[0])
    return bool(waiting)


def _chance(w: Draft, hero: str) -> bool:
    """Something lying about, or a small job, by turns."""
    order = (_windfall, _odd_job) if w.count("chances") % 2 == 0 else (_odd_job, _windfall)
    return any(way(w, hero) for way in order) and bool(w.bump("chances"))


def _odd_job(w: Draft, hero: str) -> bool:
    trouble = _spring(w, hero, foes=False) if len(errands.taken_on(w)) < _MOST_OPEN else None
    if trouble and trouble.asker:
        errands.offer(w, hero, trouble)
    return bool(trouble and trouble.asker)


def _windfall(w: Draft, hero: str) -> bool:
    here = actors.place(w, hero)
    fitting = [
        one
        for one in (w.module.folk.windfalls if w.module.folk else ())
        if set(one.fits) & set(w.place(here).tags)
        and not marks.has(w, "windfall", one.item, within=7 * clock.DAY)
    ]
    if not fitting:
        return False
    found = dice.pick(w, fitting, "windfall", hero)
    marks.put(w, "windfall", found.item)
    inventory.create(w, found.item, inventory.ground(here))
    told = templates.fill(w, found.tell, str(clock.now(w)))
    record(w, "ItemsFound", hero, tags=("windfall",), goods=(Goods(found.item),), text=told)
    return True


def _danger(w: Draft, hero: str) -> bool:
    body = w.get(Actor, hero)
    trouble = _spring(w, hero, foes=True) if 2 * body.hp > body.max_hp else None
    if trouble:
        told = troubles.words(w, trouble, troubles.rule(w, trouble).seen or "")
        marks.put(w, hero, "saw", trouble.id)
        record(w, "TroubleSeen", hero, tags=("sudden",), text=told, cause=trouble.fact)
    return trouble is not None


# Of those that the hero has never had, the first comes first.
_BEATS: dict[str, Callable[[Draft, str], bool]] = {"plea": _plea, "chance": _chance, "danger": _danger}
