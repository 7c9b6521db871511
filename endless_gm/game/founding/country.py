"""A new world's places, chosen from the genre's land tables and joined to its written land."""

from dataclasses import dataclass
from typing import Any

from endless_gm.game.founding.christening import Names
from endless_gm.game.founding.premise import Premise
from endless_gm.schema.definitions import LoreDef, PlaceDef
from endless_gm.words import capitalised

TOWN, CENTRE, CROSSING, RUIN, DUNGEON = "own_town", "own_centre", "own_crossing", "own_ruin", "own_dungeon"
_SPOTS = ((50, 50), (22, 30), (80, 18), (84, 62), (14, 74), (52, 92), (46, 8), (90, 90), (6, 6))
Data = dict[str, Any]


@dataclass
class Country:
    places: dict[str, Data]
    lore: dict[str, Data]
    dungeons: dict[str, Data]
    lodging: str  # where the story begins
    workplace: str
    border: tuple[str, Data]  # the written place that leads here, and its new exit


def _fit(premise: Premise, place: PlaceDef) -> int:
    return premise.fit(
        " ".join((place.name.replace("{name}", ""), *place.aliases, *place.tags)), place.description
    )


def dumped(one: Any) -> Data:
    return dict(one.model_dump(mode="json", exclude_defaults=True))


def lay_out(premise: Premise, names: Names) -> Country:
    module, tables, name, places = premise.module, premise.tables, names.town, dict[str, Data]()

    def best(options: tuple[PlaceDef, ...]) -> PlaceDef:
        return premise.ranked(options, lambda one: _fit(premise, one))[0]

    def add(key: str, template: PlaceDef, **own: Any) -> None:
        places[key] = dumped(premise.made(template, key, name=name, direction="out")) | {"exits": {}} | own

    def link(one: str, other: str, minutes: int, there: str = "", back: str = "") -> None:
        for origin, to, direction in ((one, other, there), (other, one, back)):
            places[origin]["exits"][to] = {"minutes": minutes} | (
                {"direction": direction} if direction else {}
            )

    key, biome = premise.ranked(
        tables.biomes.items(),
        lambda pair: premise.fit(
            f"{pair[0]} {pair[1].name}",
            " ".join(one.description for one in (*pair[1].roads, *pair[1].crossings)),
        ),
    )[0]
    spare = [kind for kind in tables.lots if kind not in tables.always]
    wanted = premise.ranked(
        spare, lambda kind: 2 * _fit(premise, best(tables.lots[kind])) + (kind in biome.lots)
    )[:2]
    lots = [CENTRE, *(f"own_{kind}" for kind in (*tables.always[1:], *wanted))]
    for at, (lot, kind) in enumerate(zip(lots, (*tables.always, *wanted), strict=True)):
        add(lot, best(tables.lots[kind]), within=[name], town=TOWN, map=_SPOTS[at % len(_SPOTS)], known=True)
    lodging = next((lot for lot in lots if module.rules.world.lodging in places[lot].get("tags", ())), CENTRE)
    for lot in lots[1:]:
        link(CENTRE, lot, *((1, "in", "out") if lot == lodging else (premise.rng.randint(3, 10),)))
    border = premise.ranked(
        [key for key, one in module.places.items() if one.frontier],
        lambda key: _fit(premise, module.places[key]),
    )[0]
    x, y = module.places[border].land or (50, 50)
    x, y = (x + (40 if x >= 50 else -40), y + 25)
    within = [capitalised(premise.filled(biome.name, key, name=name))]
    ruin = premise.ranked(tables.ruins, lambda one: _fit(premise, one.place))[0]
    add(CROSSING, best(biome.crossings), within=within, land=(x, y))
    add(RUIN, ruin.place, within=within, land=(x + 12, y + 16))
    link(CENTRE, CROSSING, 15, "south", "north")
    link(CROSSING, RUIN, 25, "southeast", "northwest")
    far = {"minutes": tables.road_minutes[1]}
    places[CROSSING]["exits"][border] = far
    custom, centre = (
        premise.ranked(
            tables.customs, lambda one: premise.fit(" ".join(one.tags), f"{one.sight} {one.lore}")
        )[0],
        places[CENTRE],
    )
    smell = f" The air smells of {names.smell}." * bool(names.smell)
    centre["description"] += f" {premise.filled(custom.sight, CENTRE, name=name)}{smell}"
    centre |= {"aliases": [name, *centre.get("aliases", ())], "land": (x, y - 16)}
    told = LoreDef(
        title=name, brief=premise.filled(custom.lore, CENTRE, name=name), direct=(name,), context=custom.tags
    )
    lore = {CENTRE: dumped(told), RUIN: dumped(premise.made(ruin.lore, RUIN, name=name))}
    dungeons = {}
    for kind in premise.ranked(
        tables.dungeons,
        lambda kind: (
            premise.fit(kind, module.dungeons[kind].entrance.description) - module.dungeons[kind].level
        ),
    )[:1]:
        called = premise.filled(premise.rng.choice(tables.dungeons[kind]), DUNGEON, name=name)
        plan: Data = dumped(module.dungeons[kind]) | {
            "name": called,
            "beside": CROSSING,
            "way": {"direction": "southwest", "minutes": 20},
        }
        plan["entrance"] |= {"name": called, "called": None, "map": None, "land": (x - 14, y + 14)}
        dungeons[DUNGEON] = plan
    workplace = next((lot for lot in reversed(lots) if lot not in (lodging, CENTRE)), CENTRE)
    return Country(places, lore, dungeons, lodging, workplace, (border, {"exits": {CROSSING: far}}))
