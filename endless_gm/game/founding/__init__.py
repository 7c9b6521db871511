"""A world from a premise: a town, the country round it and a story, written out as an ordinary module."""

from collections.abc import Callable
from itertools import count
from pathlib import Path

from endless_gm import paths
from endless_gm.content.modules import installed, load_module
from endless_gm.content.writing import slug, write_yaml
from endless_gm.errors import GameError
from endless_gm.game.founding import christening, country, plot
from endless_gm.game.founding.premise import Premise
from endless_gm.schema.model import Model


def found(
    genre: str, text: str, seed: int, model: str | Model, folder: Path | None, report: Callable[[str], object]
) -> Path:
    """With no folder, it is installed. The last report says what was made."""
    if (
        folder
        and (folder := folder.expanduser().resolve()).exists()
        and (folder.is_file() or any(folder.iterdir()))
    ):
        raise GameError(f"{folder} is there already, and is not empty. Give a new folder's name.")
    report("Reading the genre's tables")
    module = load_module(genre)
    if genre not in installed() or not (
        module.land and module.folk and any(one.frontier for one in module.places.values())
    ):
        raise GameError(
            f"A world is built from an installed genre with land, folk and a frontier, which {genre} "
            "is not. Try fantasy."
        )
    premise = Premise(module, text, seed)
    arc = plot.choose(premise)
    names = christening.names(premise, model, report)
    report("Laying out the town")
    land = country.lay_out(premise, names)
    report("Finding its people")
    title, parts = plot.write(premise, arc, names, land)
    if folder is None:
        free = (paths.modules() / f"{slug(names.town, 'world')}{f'_{at}' * (at > 1)}" for at in count(1))
        folder = next(one for one in free if not one.exists() and one.name not in installed())
    parts["module"] = {"id": slug(folder.name, "world"), "title": title, "extends": genre} | parts["module"]
    for name, data in sorted(
        parts.items(), key=lambda pair: pair[0] == "module"
    ):  # it is a module only once whole
        write_yaml(folder / f"{name}.yaml", data)
    report(
        f"{title}: {len(land.places)} places and a dungeon, {len(names.people)} people with a "
        "stake in it, and two endings."
    )
    return folder
