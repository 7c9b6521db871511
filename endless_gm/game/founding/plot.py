"""A new world's story and the people in it: one of the arcs in data/arcs, filled in for this town."""

from functools import cache
from typing import Any

from endless_gm import paths
from endless_gm.content.modules import merged
from endless_gm.content.syntax import read_yaml
from endless_gm.game.founding.christening import Names
from endless_gm.game.founding.country import CENTRE, RUIN, TOWN, Country, Data, dumped
from endless_gm.game.founding.premise import Premise
from endless_gm.schema.module import FORMAT, Module
from endless_gm.schema.people import ActorDef
from endless_gm.words import capitalised

_ABROAD = "own_abroad"  # the flag that the hero has come to the genre's written land
_MOST_TAGS = 6


@cache
def _file(name: str) -> Data:
    return read_yaml(paths.DATA / "arcs" / f"{name}.yaml")


def choose(premise: Premise) -> Data:
    return dict(premise.ranked(_file("arcs").values(), lambda arc: premise.fit(" ".join(arc["cues"])))[0])


def _foe(premise: Premise) -> str:
    """The enemy that the premise suggests, of those that a new hero can hope to beat."""
    module = premise.module
    most = module.actors[module.start.hero].hp * 2 // 3
    foes = [key for key, one in module.actors.items() if one.temper == "hostile" and not one.place]
    fair = [key for key in foes if most // 3 < module.actors[key].hp <= most] or foes

    def fit(key: str) -> int:
        one = module.actors[key]
        return premise.fit(" ".join((one.name, *one.aliases, *one.tags)), one.description)

    return next(iter(premise.ranked(fair, fit)), "")


def _person(like: ActorDef, name: str, pronouns: str) -> Data:
    kept = {
        key: value for key, value in dumped(like).items() if key in ("description", "tags", "hp", "persona")
    }
    return kept | {"name": name, "short": name.split()[0], "pronouns": pronouns, "coins": 8}


def _set_aside(module: Module) -> Data:
    """The genre's own story waits until the hero comes to where it starts."""
    waiting = {key: {"when": {"flags": [*one.when.flags, _ABROAD]}} for key, one in module.happenings.items()}
    then = dumped(module.start.then)
    arrival = {
        "when": {"at": [module.start.place]},
        "tell": module.blurb or module.setting,
        "then": then | {"flags": [*then.get("flags", ()), _ABROAD]},
    }
    local = {
        key: {"core": False, "direct": [*one.direct, one.title]}
        for key, one in module.lore.items()
        if one.core
    }
    return {"happenings": waiting | {_ABROAD: arrival}, "lore": local}


def write(premise: Premise, arc: Data, names: Names, land: Country) -> tuple[str, dict[str, Data]]:
    """The title, and each file's data."""
    module, places = premise.module, land.places

    def called(key: str) -> str:
        return str(places[key].get("called") or f"the {places[key]['name'].removeprefix('The ')}")

    slots = {part: name.split()[0] for part, (name, _) in names.people.items()}
    slots |= {
        "town": names.town,
        "ruin": called(RUIN),
        "centre": called(CENTRE),
        "workplace": called(land.workplace),
    }
    slots |= {"premise": premise.text or premise.filled(arc["premise"], "premise", **slots)}
    slots |= {
        key: premise.filled(text, key, **slots)
        for key, text in arc.items()
        if isinstance(text, str) and key != "premise"
    }
    ids = {"LODGING": land.lodging, "WORKPLACE": land.workplace}

    whole = ids | {f"{{{key}}}": value for key, value in slots.items()}  # a name must not gain a capital

    def filled(node: Any) -> Any:
        if isinstance(node, dict):
            return {ids.get(key, key): filled(value) for key, value in node.items()}
        return (
            [filled(one) for one in node]
            if isinstance(node, list)
            else whole.get(node) or premise.filled(node, node, **slots)
        )

    frame = filled(_file("frame"))
    likes = premise.rng.sample(
        premise.folk.actors * -(-len(names.people) // len(premise.folk.actors)), len(names.people)
    )
    people = {
        f"own_{part}": _person(module.actors[like], *who)
        for (part, who), like in zip(names.people.items(), likes, strict=True)
    }
    for one in people.values():
        one.setdefault("persona", {}).get("says", {}).pop("self", None)
    people = merged(people, frame.pop("actors"))
    people["own_asker"]["persona"]["topics"]["matter"]["tags"] += [
        *arc["cues"][:_MOST_TAGS],
        *premise.words[:_MOST_TAGS],
    ]
    places = merged(places, frame.pop("places"))
    places[RUIN]["dark"] = places[land.workplace]["dark"] = False  # the hero may have no light
    places[RUIN]["creatures"] = list(filter(None, [_foe(premise)]))
    openings = {
        key: {
            "opening": f"You are {one.name}, {one.role or 'a stranger here'}. {frame['opening']}",
            "arrival": f"You are {one.name} now. {frame['arrival']}",
        }
        for key in module.heroes
        for one in [module.actors[key]]
    }
    first = openings.pop(module.start.hero)
    cleared = dict.fromkeys(dumped(module.start.then))
    start = first | {
        "place": land.lodging,
        "minute": "09:00",
        "then": cleared | {"open": ["own_matter"]},
        "others": openings,
    }
    heading = {
        "format": FORMAT,
        "blurb": slots["premise"],
        "setting": f"{module.genre or 'A story'}, in and around {names.town}. {slots['premise']}",
        "start": start,
    }
    town = {"name": names.town, "centre": CENTRE, "people": premise.rng.randint(*premise.tables.people)}
    return capitalised(slots["title"]), {
        "module": heading | ({"interview": None} if module.interview else {}),
        "places": {"towns": {TOWN: town}, "places": places | dict([land.border])},
        "dungeon": {"dungeons": land.dungeons},
        "people": {"actors": people},
        "story": {name: frame[name] for name in ("quests", "items", "happenings")}
        | {"lore": land.lore | frame["lore"]},
        "beyond": _set_aside(module),
    }
