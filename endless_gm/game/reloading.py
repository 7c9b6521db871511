"""`/reload`: the module as it now is on disk, made fit for a story that is under way."""

from endless_gm.schema.commands import Reload
from endless_gm.schema.module import Module


def continuing(old: Module, new: Module) -> Module:
    """A definition that was taken out stays, since the world may still hold things made from it."""

    def kept(before: object, after: object, names: tuple[str, ...]) -> dict[str, object]:
        return {name: getattr(before, name) | getattr(after, name) for name in names}

    tables = tuple(
        name
        for name, value in vars(new).items()
        if isinstance(value, dict) and name not in ("happenings", "lore", "prompts")
    )
    rules = new.rules.model_copy(
        update=kept(old.rules, new.rules, ("skills", "categories", "auras", "meters"))
        | {
            "fights": new.rules.fights.model_copy(
                update=kept(old.rules.fights, new.rules.fights, ("conditions", "damage_types", "tactics"))
            ),
            "world": new.rules.world.model_copy(
                update=kept(
                    old.rules.world, new.rules.world, ("goods", "works", "tasks", "plights", "signals")
                )
            ),
        }
    )
    return new.model_copy(update=kept(old, new, tables) | {"rules": rules})


def additions(old: Module, new: Module) -> Reload:
    return Reload(
        tuple(
            key
            for key, one in new.actors.items()
            if one.place and key not in new.heroes and not (key in old.actors and old.actors[key].place)
        ),
        tuple(key for key in new.places if key not in old.places),
        tuple(
            (item, key)
            for key, one in old.places.items()
            for item in new.places[key].items
            if item not in one.items
        ),
    )
