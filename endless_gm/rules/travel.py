"""Going from place to place, and going home."""

from endless_gm.mechanics import (
    actors,
    fights,
    inventory,
    law,
    marks,
    places,
    regions,
    routine,
    scripts,
    stage,
)
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import First, Ref, Refusal, Travel, Use, Verdict
from endless_gm.schema.definitions import Exit
from endless_gm.schema.living import Underway
from endless_gm.schema.records import Actor, Fighter, Job
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_LONG = 3 * clock.HOUR


def check_travel(w: Draft, actor: str, travel: Travel) -> Verdict:
    goal = Ref("place", travel.place)
    here = actors.place(w, actor)
    if travel.place == here:
        return Refusal("already_here", subject=goal)
    if refusal := fights.check_peace(w, actor):
        return refusal
    if travel.place not in places.exits(w, actor) and not places.knows(w, actor, travel.place):
        return Refusal("not_adjacent")
    if refusal := _check_door(w, actor, travel.place):
        return refusal
    next_door = places.exits(w, actor).get(travel.place)
    if next_door and not places.is_open(w, actor, next_door):
        return _check_bar(w, actor, next_door)
    if route := places.path(w, actor, travel.place):
        return next(filter(None, (_check_door(w, actor, step) for step in route)), None)
    at = here
    for step in places.path(w, actor, travel.place, through_bars=True):
        way = w.place(at).exits[step]
        if not places.is_open(w, actor, way):
            return _check_bar(w, actor, way) if at == here else First(Travel(at))
        at = step
    return Refusal("no_way", subject=goal)


def _check_door(w: Draft, actor: str, place: str) -> Refusal | None:
    """Someone hidden can creep past a shut door."""
    return None if actors.is_hidden(w, actor) else law.check_door(w, actor, place)


def _check_bar(w: Draft, actor: str, way: Exit) -> Verdict:
    door = places.features(w, actor).get(way.door or "")
    if door and way.door:
        for tool, script in door.uses.items():
            item = inventory.first_of(w, actor, tool)
            opens = set(script.then.flags) & set(way.when.flags)
            key = places.feature_key(w, actor, way.door)
            if opens and (item or tool == "hands") and scripts.is_ready(w, actor, script, key, tool):
                return First(Use(item.id if item else None, Ref("feature", way.door)))
    return Refusal("barred", text=way.barred or "")


def travel(w: Draft, actor: str, travel: Travel) -> int:
    """Walks the path a step at a time, and stops early wherever there is danger."""
    minutes = 0
    walked: list[Ref] = []
    direction, journey = None, w.find(Underway, actor)
    for step in places.path(w, actor, travel.place):
        way = places.here(w, actor).exits[step]
        minutes, direction = minutes + way.minutes, way.direction
        if actors.place(w, actor) in places.secrets(w, step):
            places.uncover(w, step, actors.place(w, actor))
        actors.move(w, actor, step)
        places.learn(w, actor, step)
        regions.approach(w, step)
        if law.check_door(w, actor, step):
            marks.put(w, actor, "crept_into", step)
        walked.append(Ref("place", step))
        if (
            fights.threats(w, actor)
            or places.trap_state(w, step) == "unseen"
            or (journey and journey.stop == step)
        ):
            break
    how = "far" if len(walked) > 1 else direction if direction in ("up", "down", "in", "out") else "near"
    stage.arrange(w, seen=False)
    tags = ("journey", "long" if minutes >= _LONG else "short") if journey else (how or "near",)
    record(w, "Moved", actor, tags=tags, amount=minutes if journey else 0, subjects=tuple(reversed(walked)))
    places.survey(w, actor)
    if walked[-1].id != travel.place:
        record(w, "Interrupted", actor, tags=("journey",), subjects=(Ref("place", travel.place),))
    return 0 if journey else minutes


def go_home(w: Draft, job: Job) -> None:
    visitor = w.get(Actor, job.subject)
    if not visitor.alive or visitor.place == visitor.home or actors.is_follower(w, visitor.id):
        return
    talking = marks.has(w, visitor.id, "talking", within=w.rules.minutes["talk"] + 1)
    if w.find(Fighter, visitor.id) or talking or not visitor.conscious:
        clock.schedule(w, "go_home", visitor.id, w.rules.minutes["visit"])
        return
    here = actors.place(w, actors.hero(w))
    routine.shift(
        w, visitor.id, visitor.home, seen=visitor.place == here and not w.find(Underway, actors.hero(w))
    )
    if visitor.home == here:
        record(w, "Arrived", visitor.id, tags=("home",))
