"""The providers of what is going on: open matters and the ways to help, the news, and how a town is doing."""

from collections.abc import Iterator

from endless_gm.mechanics import (
    actors,
    calendar,
    errands,
    fortunes,
    land,
    plights,
    stores,
    tidings,
    troubles,
)  # fmt: skip
from endless_gm.perception import nouns
from endless_gm.schema.commands import Help
from endless_gm.schema.living import Resident, Trouble
from endless_gm.schema.records import Quest
from endless_gm.schema.routing import Errand
from endless_gm.schema.troubles import Way
from endless_gm.schema.view import Matter, Note
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_GRADES = (25, 50, 75)


def _terms(w: Draft, trouble: Trouble, way: Way) -> str:
    coins = errands.cost(trouble, way)
    needs = (
        f"{count} {w.item(key).name if key in w.module.items else key}" for key, count in way.needs.items()
    )
    skill = (
        w.rules.skills[way.skill].name if way.skill else nouns.label(w, "terms.force") if way.force else ""
    )
    return ", ".join(filter(None, [skill, *needs, nouns.money(w, coins) if coins else ""]))


def matters(w: Draft) -> Iterator[Matter]:
    for one in w.all(Quest):
        trouble = w.find(Trouble, one.definition) if one.status == "open" else None
        ways = errands.plea(w, trouble).ways.values() if trouble else ()
        listed = tuple(
            (troubles.words(w, trouble, way.label), _terms(w, trouble, way)) for way in ways if trouble
        )
        yield Matter(one.id, errands.title(w, one), one.status, one.note, listed)


def at_hand(w: Draft, hero: str) -> Iterator[Errand]:
    """The ways of what the hero has taken on, latest first, and of what is wrong where they stand."""
    here = actors.place(w, hero)
    seen = [
        one
        for one in w.where(Trouble, "site", here)
        if troubles.rule(w, one).seen and troubles.rule(w, one).plea
    ]
    for trouble in {one.id: one for one in (*errands.taken_on(w)[::-1], *seen)}.values():
        for key, way in errands.plea(w, trouble).ways.items():
            party = getattr(trouble, way.at) if way.at in ("asker", "culprit") else ""
            yield Errand(
                Help(trouble.id, key),
                troubles.words(w, trouble, way.label),
                tuple(troubles.words(w, trouble, cue) for cue in way.cues),
                errands.venue(w, hero, trouble, way) == here,
                w.place(here).town == trouble.town or here == trouble.site,
                party,
                way.skill or "",
                bool(way.needs),
                errands.cost(trouble, way),
            )


def news(w: Draft, hero: str) -> tuple[Note, ...]:
    def source(name: str, minute: int) -> str:
        return nouns.label(
            w, "note.news.told" if name else "note.news", name=name, day=minute // clock.DAY + 1
        )

    return tuple(Note("", source(one.source, one.minute), (one.text,)) for one in tidings.feed(w, hero))


def town(w: Draft, hero: str) -> tuple[Note, ...]:
    """What anyone walking its streets could tell."""
    here = land.town_of(w, actors.place(w, hero))
    if here is None or not here.people:
        return ()

    def graded(kind: str, value: int) -> str:
        return w.module.phrases[f"town.{kind}"][sum(value >= mark for mark in _GRADES)]

    plenty = stores.food_days(w, here) * _GRADES[0] // (10 * w.rules.world.short_days)
    lines = [" ".join((graded("food", plenty), graded("safety", here.safety), graded("skill", here.skill)))]
    lines += [nouns.label(w, "town.signal", text=one.name) for one in troubles.signals(w, here.id)]
    if here.focus_until > clock.now(w):
        lines.append(nouns.label(w, "town.focus", text=w.rules.world.aims[here.focus].name))
    if errands.has_standing(w, hero, here):
        lines.append(
            nouns.label(w, "town.standing", text=", ".join(one.name for one in w.rules.world.aims.values()))
        )
    return (Note(here.name, "", tuple(lines)),)


def occasion(w: Draft, place: str) -> str:
    festival, fortune = calendar.festival(w) if w.place(place).town else None, fortunes.of(w, place)
    return ", ".join(
        filter(None, [festival.name if festival else "", fortune and nouns.label(w, f"fortune.{fortune}")])
    )


def states(w: Draft, who: str) -> list[str]:
    """What shows of their needs and plights. The same things weigh in their choices."""
    resident, limits = w.find(Resident, who), w.rules.world.hunger
    hunger = resident.hunger if resident else 0
    hungry = [nouns.label(w, "state.starving" if hunger >= limits.weak else "state.hungry")] * bool(hunger)
    return [*(one.name for one in plights.of(w, who).values()), *hungry]


def on_their_mind(w: Draft, who: str) -> Iterator[str]:
    if felt := states(w, who):
        yield nouns.label(w, "mind.state", text=", ".join(felt))
    home = land.town_of(w, actors.place(w, who))
    for trouble in troubles.in_town(w, home.id) if home else ():
        made = troubles.rule(w, trouble)
        if trouble.asker == who and made.plea:
            yield troubles.words(w, trouble, made.plea.note)
        elif made.signal:
            yield nouns.label(w, "town.signal", text=w.rules.world.signals[made.signal].name)
