"""Small places that are there once somebody looks for one, where one would be."""

import re

from endless_gm.mechanics import actors, fights, land, marks, places, stage, templates, towns
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.commands import Discover, First, Ref, Refusal, Travel, Verdict
from endless_gm.schema.definitions import Direction, Exit, LoreDef
from endless_gm.schema.land import Nook
from endless_gm.schema.living import Legend, Passage, Site, Wording
from endless_gm.schema.rulings import Menu, Option
from endless_gm.words import holds_run, stems
from endless_gm.world import dice
from endless_gm.world.draft import Draft

_DEEPEST = 3
_NAME = "^[A-Z][A-Za-z' -]{3,31}$"
_BACK: dict[Direction | None, Direction] = {"up": "down", "down": "up"}


def _depth(w: Draft, place: str) -> int:
    site = w.find(Site, place)
    return 1 + _depth(w, site.parent) if site and site.parent else 0


def _holds(w: Draft, place: str, key: str) -> bool:
    """The answer for a place never changes, so asking again finds nothing new."""
    nook, site = w.module.nooks[key], w.find(Site, place)
    same = site is not None and bool(site.parent) and place.endswith(f"_{key}")
    fits = bool(set(nook.fits) & set(w.place(place).tags)) and not same and _depth(w, place) < _DEEPEST
    return fits and dice.fixed(w, 100, "nook", place, key) < nook.percent


def _parent(w: Draft, actor: str, key: str) -> str | None:
    """Here; or the place that this is a corner of; or, from anywhere in town, its centre."""
    here = actors.place(w, actor)
    site, town = w.find(Site, here), land.town_of(w, here)
    near = (
        here,
        site.parent if site else "",
        town.centre if town and "wild" not in w.place(here).tags else "",
    )
    return next((place for place in near if place and _holds(w, place, key)), None)


def check_discover(w: Draft, actor: str, discover: Discover) -> Verdict:
    nook = w.module.nooks[discover.nook]
    if refusal := fights.check_peace(w, actor) or (Refusal("too_dark") if places.is_dark(w, actor) else None):
        return refusal
    if (parent := _parent(w, actor, discover.nook)) is None:
        return Refusal("no_nook", text=nook.place.name.lower())
    return First(Travel(parent)) if discover.enter and parent != actors.place(w, actor) else None


def discover(w: Draft, actor: str, discover: Discover) -> int:
    parent = _parent(w, actor, discover.nook)
    assert parent
    key = f"{parent}_{discover.nook}"
    if not land.exists(w, key):
        _build(w, actor, key, parent, w.module.nooks[discover.nook])
    places.learn(w, actor, key)
    marks.put(w, actor, "sought", key)
    how = "enter" if discover.enter else "here" if parent == actors.place(w, actor) else "near"
    record(w, "NookFound", actor, tags=(how,), subjects=(Ref("place", key),), text=land.called(w, parent))
    if discover.enter:
        actors.move(w, actor, key)
        stage.arrange(w, seen=False)
        record(w, "Moved", actor, tags=("told",), subjects=(Ref("place", key),))
        places.survey(w, actor)
    return w.rules.minutes["talk"]


def _build(w: Draft, actor: str, key: str, parent: str, nook: Nook) -> None:
    outer, made = w.place(parent), templates.made_from(w, nook.place, key)
    options = tuple(Option(name, text=text) for name, text in nook.dressings.items())
    default = options[dice.fixed(w, len(options), "dressing", key)].id
    dressing = w.rule_on(Menu("dressing", "dressing", actor, options, default, made.name.lower()))
    description = f"{made.description} {templates.fill(w, nook.dressings[dressing], key)}"
    own = {
        "description": description,
        "within": (*outer.within, outer.name),
        "town": outer.town,
        "area": outer.area,
        "price_percent": outer.price_percent,
        "exits": {parent: Exit(direction=_BACK.get(nook.direction, "out"), minutes=1)},
    }
    w.put(Site(key, made.model_copy(update=own), land.cell(w, parent), parent))
    taken = nook.direction in (way.direction for way in outer.exits.values())
    w.put(
        Passage(f"{parent}>{key}", parent, key, Exit(direction=None if taken else nook.direction, minutes=1))
    )
    towns.populate(w, key)
    w.menus.append(Menu("nook_name", "nook_name", actor, (), "", made.name.lower(), _NAME))
    if _is_fit_name(w, name := w.picks.get("nook_name", "")):
        w.rulings["nook_name"] = name
        w.put(Wording(key, name))
    brief = templates.phrase(w, "nook.lore", key, place=land.called(w, key), parent=land.called(w, parent))
    entry = LoreDef(
        title=made.name, brief=brief, full=f"{brief} {description}", direct=(made.name,), about=key
    )
    w.put(Legend(key, entry.model_copy(update={"context": made.aliases})))


def _is_fit_name(w: Draft, name: str) -> bool:
    """It does not pass the nook off as another place, or bring a written person into it."""
    said = stems(name)
    people = (stems(one.short or one.name) for one in w.module.actors.values() if one.name[:1].isupper())
    taken = {stems(one.name) for one in w.module.places.values()}
    return (
        bool(re.fullmatch(_NAME, name))
        and said not in taken
        and not any(holds_run(said, one) for one in people)
    )
