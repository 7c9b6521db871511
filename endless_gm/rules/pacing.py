"""Pacing: after a lull, the world brings the hero whatever they have gone longest without."""

from collections.abc import Callable, Iterator

from endless_gm.mechanics import (
    actors,
    errands,
    fights,
    inventory,
    land,
    marks,
    places,
    templates,
    traces,
    troubles,
)
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Pace
from endless_gm.schema.facts import Goods
from endless_gm.schema.living import Trouble
from endless_gm.schema.records import Actor, Arrest, Counter
from endless_gm.schema.troubles import TroubleDef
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
_ABSORBING = {"Spoke", "WaresShown", "ItemBought", "ItemSold"}
_HARD = {"Downed", "Wounded", "Jailed", "Robbed", "Revived"}
_PLOT, _SAVOUR = ("QuestNoted", "QuestFinished"), 3  # turns left clear after a step of the written story
_MOST_OPEN = 4  # errands, beyond which nobody else comes asking
_REST_DAYS = 2
_OPENING = 3  # lulls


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
    for name in _had(w):
        w.put(Counter(f"had/{name}", turn))
    if kinds & _HARD or ("FightEnded" in kinds and 2 * body.hp <= body.max_hp):
        w.put(Counter("quiet", -w.rules.world.pacing.breather))
    elif any(fact.type in _PLOT and fact.tags[0] in w.module.quests for fact in w.facts):
        w.put(Counter("quiet", min(-_SAVOUR, w.count("quiet"))))
    elif kinds & _STIRRING or fights.threats(w, hero):
        w.put(Counter("quiet", min(0, w.count("quiet"))))
    elif not kinds & _ENGAGING:
        quiet, due = w.bump("quiet"), sorted(_BEATS, key=lambda name: w.count(f"had/{name}"))
        if quiet < patience * (2 if "Spoke" in kinds else 1):
            # However busy the hero has been, a story's opening shows each kind once.
            overdue = quiet > 0 and turn >= _OPENING * patience
            due = [name for name in due if overdue and not w.count(f"had/{name}")]
        if _is_open(w, hero) and (brought := next((one for one in due if _BEATS[one](w, hero)), None)):
            w.put(Counter(f"had/{brought}", turn))
            w.put(Counter("quiet", 0))


def _had(w: Draft) -> Iterator[str]:
    """What this turn has brought by itself."""
    for fact in w.facts:
        if fact.type == "Menaced":
            yield "danger"
        elif fact.type == "QuestOpened" and "dilemma" in fact.tags:
            yield "plea"
        elif fact.type == "CoinsGained":
            yield "chance"


def _is_open(w: Draft, hero: str) -> bool:
    """A dungeon keeps its own pace."""
    return not (
        places.here(w, hero).area
        or places.is_dark(w, hero)
        or actors.is_hidden(w, hero)
        or w.find(Arrest, hero)
        or traces.is_blocked(w, actors.place(w, hero))
    )


def _spring(w: Draft, hero: str, sort: str) -> Trouble | None:
    """A trouble that begins where the hero stands, and is as real as any other from then on."""
    here = actors.place(w, hero)
    town, rules = land.nearest_town(w, here), w.module.troubles
    kinds = [
        kind
        for kind in troubles.kinds(w, "beat")
        if town and rules[kind].site in w.place(here).tags and _sort(rules[kind]) == sort
        if troubles.is_due(w, town, kind, rest_days=1 if sort == "danger" else _REST_DAYS)
    ]
    trouble = troubles.start(w, dice.pick(w, kinds, "beat", hero), town, here) if town and kinds else None
    if trouble and (seen := rules[trouble.kind].seen):
        marks.put(w, hero, "saw", trouble.id)
        record(
            w,
            "TroubleSeen",
            hero,
            tags=("sudden",),
            text=troubles.words(w, trouble, seen),
            cause=trouble.fact,
        )
    return trouble


def _sort(made: TroubleDef) -> str:
    return "danger" if made.foes else "dilemma" if made.plea and made.plea.dilemma else "job"


def _ask(w: Draft, hero: str, find: Callable[[], Trouble | None]) -> bool:
    trouble = find() if len(errands.taken_on(w)) < _MOST_OPEN else None
    if trouble and trouble.asker:
        errands.offer(w, hero, trouble)
    return bool(trouble and trouble.asker)


def _plea(w: Draft, hero: str) -> bool:
    """One of the town's troubles, or failing that a small quandary on the spot."""
    return _ask(w, hero, lambda: next(iter(errands.unasked(w, hero)), None) or _spring(w, hero, "dilemma"))


def _chance(w: Draft, hero: str) -> bool:
    """Something lying about, or a small job, by turns."""
    order = (_windfall, _odd_job) if w.count("chances") % 2 == 0 else (_odd_job, _windfall)
    return any(way(w, hero) for way in order) and bool(w.bump("chances"))


def _odd_job(w: Draft, hero: str) -> bool:
    return _ask(w, hero, lambda: _spring(w, hero, "job"))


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
    absorbing = _ABSORBING | {"Examined"} if w.count("had/danger") else _ABSORBING
    engaged = places.here(w, hero).indoors and any(fact.type in absorbing for fact in w.facts)
    return not engaged and 2 * body.hp > body.max_hp and _spring(w, hero, "danger") is not None


# Of those that the hero has never had, the first comes first.
_BEATS: dict[str, Callable[[Draft, str], bool]] = {"plea": _plea, "chance": _chance, "danger": _danger}
