"""The slots that answers about the hero's status are filled from."""

from collections.abc import Sequence
from dataclasses import replace

from endless_gm.schema.brief import Slot
from endless_gm.schema.module import Module
from endless_gm.schema.view import Matter, Note, Noun, Person, Piece, Reading, Talent, View
from endless_gm.words import capitalised

_MOST_NEWS = 8


def _talents(talents: Sequence[Talent]) -> str:
    return "\n".join(
        " ".join(
            filter(
                None,
                [f"{one.name} ({one.cost}):" if one.cost else f"{one.name}:", one.description, one.spent],
            )
        )
        for one in talents
    )


def _conditions(person: Person) -> list[str]:
    return [f"{one.name} {one.rounds}" for one in person.conditions]


def _reading(one: Reading) -> str:
    return f"{one.name} {one.value} of {one.most}" + f" ({one.stage})" * bool(one.stage)


def _piece(piece: Piece) -> str:
    who = piece.person
    parts = [f"{who.hp}/{who.max_hp}", piece.zone, piece.formation, *piece.notes, *_conditions(who)]
    return f"{capitalised(f'{who.noun.ordinal} {who.noun.name}'.strip())}: {', '.join(parts)}."


def _notes(notes: Sequence[Note]) -> str:
    return "\n".join(
        " ".join(
            [
                f"{one.title} ({one.about}):" if one.about else one.title + ":" * one.title[-1].isalnum(),
                *(capitalised(line).rstrip(".") + "." * (line[-1] != "”") for line in one.lines),
            ]
        )
        for one in notes
    )


def _news(notes: Sequence[Note]) -> str:
    return "\n".join(f"{capitalised(one.about)}: {one.lines[0]}" for one in notes[:_MOST_NEWS])


def _matter(matter: Matter) -> str:
    if matter.status != "open":
        return f"{matter.title} ({'settled' if matter.status == 'done' else 'failed'})"
    ways = (f"\n- {label} ({terms})" if terms else f"\n- {label}" for label, terms in matter.ways)
    return f"{matter.title}: {matter.note}{''.join(ways)}"


def heroes(module: Module) -> str:
    listed = {key: module.actors[key] for key in module.heroes}
    return "\n".join(
        f"{key}: {one.name}, {one.role}. {module.callings[one.calling].description if one.calling else ''}".strip()
        for key, one in listed.items()
    )


def status_slots(view: View) -> dict[str, Slot]:
    here, sheet, progress = view.scene, view.sheet, view.sheet.progress
    near = {here.id, *(way.id for way in here.ways)}
    return {
        "items": tuple(replace(thing.noun, note=thing.detail) for thing in sheet.things),
        "purse": sheet.purse,
        "name": sheet.person.noun.name,
        "role": sheet.person.role,
        "hp": str(sheet.person.hp),
        "most": str(sheet.person.max_hp),
        "ceiling": str(sheet.ceiling),
        "wounds": ", ".join(sheet.wounds),
        "conditions": ", ".join([*_conditions(sheet.person), *map(_reading, sheet.meters)]),
        "defence": str(sheet.defence),
        "vigour": str(sheet.vigour[0]),
        "most_vigour": str(sheet.vigour[1]),
        "stats": ", ".join(f"{name} {value:+}" for name, value in sheet.stats),
        "skills": ", ".join(f"{name} {value:+}" for name, value in sheet.skills),
        "abilities": _talents(sheet.abilities),
        "perks": _talents(sheet.perks),
        "level": str(progress.level),
        "xp": str(progress.xp),
        "next": str(progress.next_at or ""),
        "lessons": _talents(progress.lessons),
        "people": _notes((*view.learned.standing, *view.learned.people)),
        "rumours": "\n".join(filter(None, [_news(view.learned.news), _notes(view.learned.rumours)])),
        "bounty": view.learned.bounty,
        "town": _notes(view.learned.town),
        "season": here.season,
        "board": "\n".join(map(_piece, view.board)),
        "matters": "\n".join(
            _matter(one) for one in sorted(view.matters, key=lambda one: one.status == "open")
        ),
        "place": (here.noun,),
        "ways": tuple(way.noun for way in here.ways),
        "far": tuple(one.noun for one in view.map if one.id not in near)
        + tuple(
            Noun(one.name, article="none")
            for one in {one.name: one for one in view.land if one.town and not one.here}.values()
        ),
        "clock": f"{here.minute // 60 % 24:02}:{here.minute % 60:02}",
        "day": str(here.day),
        "part_of_day": here.part_of_day,
        "weather": here.weather.replace("_", " "),
    }
