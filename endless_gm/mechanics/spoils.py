"""Loot tables, and the finds that they grant."""

import re

from endless_gm.mechanics import actors, inventory, marks
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.definitions import Spoil
from endless_gm.schema.facts import Goods
from endless_gm.schema.records import Find, Naming
from endless_gm.schema.rulings import Menu, Option
from endless_gm.words import holds_run, stems
from endless_gm.world import dice
from endless_gm.world.draft import Draft

_SPELLING = "^[A-Za-z][A-Za-z' -]{2,31}$"
_NAME = re.compile(r"(?=.{3,32}$)[^\W\d_]+(?:['-][^\W\d_]+)*(?: [^\W\d_]+(?:['-][^\W\d_]+)*){0,3}")


def is_unrolled(w: Draft, body: str) -> bool:
    """A body's table is rolled when it is first searched."""
    return actors.definition(w, body).loot is not None and not marks.has(w, body, "looted")


def roll(w: Draft, table: str, source: str, finder: str, holder: str) -> tuple[tuple[Goods, ...], int]:
    """Puts the items in `holder`. Returns the ordinary ones, and the coins, which the caller mints."""
    loot, goods = w.module.loot[table], []
    for spoil in loot.drops:
        if dice.die(w, 100, "loot", source) > spoil.chance:
            continue
        if spoil.auras:
            found = _find(w, spoil, source, finder)
            inventory.create(w, found, holder)
            record(w, "Found", finder, tags=(w.item(found).aura,), goods=(Goods(found),))
        else:
            count = max(1, dice.total(w, spoil.count, "loot", source)) if spoil.count else 1
            goods.append(Goods(dice.pick(w, spoil.one_of, "loot", source), count))
            inventory.create(w, goods[-1].definition, holder, count)
    return tuple(goods), max(0, dice.total(w, loot.coins, "loot", source)) if loot.coins else 0


def _find(w: Draft, spoil: Spoil, source: str, finder: str) -> str:
    """The dice settle its category and aura, unless a model picks others that the table allows."""
    key, rolled = w.new_id("find_"), dice.pick(w, spoil.one_of, "loot", source)
    bases = {w.item(one).category: one for one in (*spoil.one_of, rolled)}

    def ruled(kind: str, options: dict[str, str], default: str) -> str:
        listed = tuple(Option(one, text=text) for one, text in options.items())
        return w.rule_on(Menu(f"{key}_{kind}", kind, finder, listed, default)) if listed[1:] else default

    base = bases[ruled("category", {one: w.item(bases[one]).name for one in bases}, w.item(rolled).category)]
    aura = ruled("aura", {one: one for one in spoil.auras}, dice.pick(w, spoil.auras, "loot", source))
    epithet = dice.pick(w, w.module.words.get(f"finds.{aura}") or (aura,), "loot", source)
    w.put(Find(key, base, aura, f"{epithet} {w.item(base).name}"))
    name = re.sub(r"^(the|an?) ", "", w.picks.get(f"{key}_name", "").strip(), flags=re.IGNORECASE)
    w.menus.append(Menu(f"{key}_name", "name", finder, (), "", pattern=_SPELLING))
    if _is_fit_name(w, name, base):
        w.rulings[f"{key}_name"] = w.picks[f"{key}_name"]
        w.put(Naming(key, name))
    return key


def _is_fit_name(w: Draft, name: str, base: str) -> bool:
    """A few plain words that do not pass it off as another thing, a person or a place."""
    said, own = stems(name), w.item(base)
    mine = {word for one in (own.name, *own.aliases) for word in stems(one)}
    things = {stems(one.name)[-1] for one in w.module.items.values() if one.category != own.category} - mine
    people = [stems(one.short or one.name) for one in w.module.actors.values() if one.name[:1].isupper()]
    taken = {stems(one.name) for group in (w.module.places, w.module.actors) for one in group.values()}
    return (
        bool(_NAME.fullmatch(name))
        and said[-1] not in things
        and said not in taken
        and not any(holds_run(said, person) for person in people)
    )
