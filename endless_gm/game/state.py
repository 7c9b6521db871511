"""The `state` of a turn's JSON."""

from typing import Any

from endless_gm.schema.view import Person, Thing, View


def _items(things: tuple[Thing, ...]) -> list[dict[str, Any]]:
    return [
        {
            "id": one.id,
            "definition": one.definition,
            "name": one.noun.name,
            "count": one.noun.count,
            "equipped": one.state == "equipped",
            "aura": one.aura,
        }
        for one in things
    ]


def _standing(view: View, who: Person) -> dict[str, Any]:
    piece = next((one for one in view.board if one.person.id == who.id), None)
    return {
        "conditions": {one.id: one.rounds for one in who.conditions},
        "position": piece and {"ally": piece.ally, "zone": piece.zone, "formation": piece.formation},
    }


def state_of(view: View) -> dict[str, Any]:
    here, sheet, hero = view.scene, view.sheet, view.sheet.person
    return {
        "hero": {
            "name": hero.noun.name,
            "hp": hero.hp,
            "max_hp": hero.max_hp,
            "coins": view.sheet.coins,
            "items": _items(sheet.things),
            "alive": hero.alive,
            "dying": sheet.saves is not None,
            "hp_ceiling": sheet.ceiling,
            "wounds": list(sheet.wounds),
            "vigour": sheet.vigour[0],
            "max_vigour": sheet.vigour[1],
            "level": sheet.progress.level,
            "xp": sheet.progress.xp,
            "abilities": [one.id for one in sheet.abilities],
            "perks": [{"id": one.id, "name": one.name, "spent": one.spent} for one in sheet.perks],
            "meters": {one.id: one.value for one in sheet.meters},
            "readied": sheet.readied,
            **_standing(view, hero),
        },
        "place": {
            "id": here.id,
            "name": here.name,
            "within": list(here.within),
            "exits": [{"id": way.id, "name": way.name} for way in here.ways],
        },
        "present": [
            {
                "id": one.id,
                "definition": one.definition,
                "name": one.noun.name,
                "alive": one.alive,
                "hp": one.hp,
                "attitude": one.attitude,
                "follower": one.follows,
                **_standing(view, one),
            }
            for one in here.people
        ],
        "ground": _items(here.things),
        "quests": [{"id": one.id, "title": one.title, "status": one.status} for one in view.matters],
        "minute": here.minute,
        "in_combat": here.in_fight,
    }
