"""Ways out of a fight other than winning it: flight, surrender, and what comes of falling."""

from dataclasses import replace

from endless_gm.mechanics import (
    actors,
    fights,
    health,
    inventory,
    land,
    marks,
    places,
    positions,
    skills,
    traces,
    wounds,
)
from endless_gm.mechanics.chronicle import record
from endless_gm.rules.combat import footwork
from endless_gm.schema.commands import Command, Flee, HoldOn, Ref, Refusal, Tend, Use, Verdict, Yield
from endless_gm.schema.records import Actor, Arrest, Dying, Fighter, Hero, Item, Job
from endless_gm.world.draft import Draft

_EACH_WOUND = 2  # on the difficulty of bringing someone round


def _escape(w: Draft, actor: str, wanted: str | None = None) -> str | None:
    ways = [to for to, way in places.exits(w, actor).items() if places.is_open(w, actor, way)]
    return next(
        (to for to in ([wanted] if wanted else [w.get(Hero, actor).came_from, *ways]) if to in ways), None
    )


def _carry_off(w: Draft, hero: str, to: str) -> None:
    actors.move(w, hero, to)
    record(w, "Moved", hero, tags=("told",), subjects=(Ref("place", to),))
    places.survey(w, hero)


def check_flee(w: Draft, actor: str, flee: Flee) -> Verdict:
    return footwork.check_free(w, actor) or (None if _escape(w, actor, flee.place) else Refusal("no_escape"))


def flee(w: Draft, actor: str, flee: Flee) -> int:
    """From range or from hiding it needs no roll."""
    to, me = _escape(w, actor, flee.place), w.find(Fighter, actor)
    assert to
    chasers = positions.pressing(w, me) if me else []
    roll = (
        skills.roll(
            w,
            actor,
            "acrobatics",
            w.rules.fights.flee_difficulty + len(chasers),
            traces.cover(w, actor, actors.place(w, actor)),
        )
        if chasers
        else None
    )
    if roll and not roll.won:
        record(w, "FlightFailed", actor, chasers[0].id, roll=roll)
        return w.rules.minutes["act"]
    minutes = places.here(w, actor).exits[to].minutes
    record(w, "Fled", actor, roll=roll, subjects=(Ref("place", to),))
    _carry_off(w, actor, to)
    return minutes


def _captor(w: Draft, hero: str) -> str | None:
    if arrest := w.find(Arrest, hero):
        return arrest.officer
    mercies = {actors.definition(w, one.id).mercy: one.id for one in reversed(fights.threats(w, hero))}
    spoken = (one.id for one in fights.threats(w, hero) if actors.speaks(w, one.id))
    return mercies.get("jails") or mercies.get("robs") or (None if "kills" in mercies else next(spoken, None))


def check_yield(w: Draft, actor: str, _: Yield) -> Verdict:
    if _captor(w, actor):
        return None
    threats = fights.threats(w, actor)
    return Refusal("no_quarter", threats[0].id) if threats else Refusal("no_danger")


def surrender(w: Draft, actor: str, _: Yield) -> int:
    captor = _captor(w, actor)
    assert captor
    record(w, "Surrendered", actor, captor)
    return _be_taken(w, actor, captor)


def _be_taken(w: Draft, hero: str, captor: str) -> int:
    rules, mercy, down = (
        w.rules.fights.dying,
        actors.definition(w, captor).mercy,
        not w.get(Actor, hero).conscious,
    )
    if down:
        health.bring_round(w, hero)
    for one in fights.threats(w, hero):
        marks.clear(w, one.id, "angry", hero)
    if mercy == "jails" and rules.jail:
        w.delete(Arrest, hero)
        fine = w.get(Actor, hero).coins * rules.fine_percent // 100
        inventory.pay(w, hero, captor, fine)
        town = land.nearest_town(w, actors.place(w, hero))
        jail = town.centre if town and rules.jail not in town.places else rules.jail
        record(w, "Jailed", hero, captor, amount=fine, subjects=(Ref("place", jail),))
        _carry_off(w, hero, jail)
        return rules.jail_minutes
    if mercy != "leaves":
        _be_robbed(w, hero, captor)
    _be_left(w, hero, down=down)
    return rules.out_minutes if down else w.rules.minutes["talk"]


def _be_robbed(w: Draft, hero: str, robber: str) -> None:
    """The purse, and the dearest thing in the pack. The robber keeps them, so they can be won back."""
    coins = w.get(Actor, hero).coins
    packed = [one for one in inventory.held(w, hero) if one.state == "loose"]
    best = max(packed, key=lambda one: inventory.category(w, one.definition).price, default=None)
    taken = (
        (inventory.move(w, best.id, robber),) if best and inventory.category(w, best.definition).price else ()
    )
    inventory.pay(w, hero, robber, coins)
    record(w, "Robbed", hero, robber, amount=coins, goods=taken)


def _refuge(w: Draft, hero: str) -> str:
    """The nearest place, among those already seen, where nothing is waiting."""
    came_from, queue = w.get(Hero, hero).came_from, [actors.place(w, hero)]
    for place in queue:
        dangers = (
            one for one in w.where(Actor, "place", place) if one.alive and fights.is_hostile(w, one.id, hero)
        )
        if place != queue[0] and not any(dangers) and places.trap_state(w, place) != "unseen":
            return place
        ways = places.exits(w, hero, place)
        onward = [
            to
            for to in ways
            if to not in queue and places.is_open(w, hero, ways[to]) and places.knows(w, hero, to)
        ]
        queue += sorted(onward, key=lambda to: (not marks.has(w, hero, "saw", to), to != came_from))
    return w.module.start.place


def _be_left(w: Draft, hero: str, *, down: bool) -> None:
    to = _refuge(w, hero)
    record(w, "LeftForDead", hero, tags=() if down else ("driven",), subjects=(Ref("place", to),))
    _carry_off(w, hero, to)


def check_able(w: Draft, actor: str, command: Command) -> Refusal | None:
    """The dead can do nothing, and the dying only cling on or reach for a remedy."""
    body = w.get(Actor, actor)
    if body.conscious:
        return Refusal("not_dying") if isinstance(command, HoldOn) else None
    if not body.alive:
        return Refusal("hero_dead")
    remedy = w.find(Item, command.item or "") if isinstance(command, Use) and not command.on else None
    kind = remedy and remedy.holder == actor and inventory.category(w, remedy.definition)
    return None if isinstance(command, HoldOn) or (kind and kind.heal and kind.cures) else Refusal("dying")


def hold_on(w: Draft, hero: str, hold: HoldOn) -> int:
    rules, threats = w.rules.fights.dying, fights.threats(w, hero)
    if not fights.comrades(w, hero) and (captor := _captor(w, hero)):
        return _be_taken(w, hero, captor)
    friends = [one.id for one in actors.company(w, hero) if one not in threats]
    helper = next((one for one in friends if actors.speaks(w, one) or actors.is_follower(w, one)), None)
    if hold.calling:
        record(w, "CalledOut", hero, *filter(None, [helper]), tags=() if helper else ("alone",))
    helped = helper if hold.calling else None
    hounded = not fights.comrades(w, hero) and any(
        actors.definition(w, one.id).mercy == "kills" for one in threats
    )
    roll = skills.save(w, hero, rules.difficulty + rules.hounded * hounded, rules.help * bool(helped))
    before = w.get(Dying, hero)
    saves = w.put(replace(before, won=before.won + roll.won, lost=before.lost + (not roll.won)))
    tally = saves.won if roll.won else saves.lost
    saved = record(w, "DeathSave", hero, tags=("won" if roll.won else "lost",), roll=roll, amount=tally)
    if saves.lost >= rules.saves:
        health.kill(w, hero, saved.id)
    elif roll.won and (helped or roll.die == 20 or saves.won >= rules.saves):
        health.bring_round(w, hero)
        if threats and not (helped or fights.comrades(w, hero)):
            _be_left(w, hero, down=True)
            return rules.out_minutes
        record(w, "Revived", hero, *filter(None, [helped]), tags=("helped",) if helped else ())
    return w.rules.minutes["act"]


def check_tend(w: Draft, actor: str, tend: Tend) -> Verdict:
    awake = w.get(Actor, tend.patient).conscious
    return actors.check_at_hand(w, actor, tend.patient) or (
        Refusal("no_need", tend.patient) if awake else None
    )


def tend(w: Draft, actor: str, tend: Tend) -> int:
    patient = tend.patient
    roll = skills.roll(
        w, actor, "tend", w.rules.difficulty["tend"] + _EACH_WOUND * len(wounds.of(w, patient))
    )
    tended = record(w, "Tended", actor, patient, tags=("won" if roll.won else "lost",), roll=roll)
    if roll.won:
        health.bring_round(w, patient)
        hero = actors.is_hero(w, patient)
        record(
            w,
            "Revived" if hero else "Woke",
            patient,
            actor,
            tags=("helped",) if hero else (),
            cause=tended.id,
        )
    return w.rules.minutes["act"]


def wake(w: Draft, job: Job) -> None:
    sleeper = w.get(Actor, job.subject)
    if sleeper.alive and not sleeper.conscious:
        health.bring_round(w, sleeper.id)
        record(w, "Woke", sleeper.id)
