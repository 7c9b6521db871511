"""Puts the brief together. Each provider adds one slice of it."""

from collections.abc import Sequence

from endless_gm.mechanics import actors, inventory
from endless_gm.perception import lines, nouns, speakers, view
from endless_gm.schema.brief import Brief, Mode, Offstage, Speaker
from endless_gm.schema.facts import Fact
from endless_gm.schema.records import Actor, Chapter
from endless_gm.schema.rulings import Menu
from endless_gm.world.draft import Draft

_MODES: dict[Mode, tuple[str, ...]] = {
    "combat": (
        "AttackHit",
        "AttackMissed",
        "Menaced",
        "Guarded",
        "FlightFailed",
        "AbilityUsed",
        "WoundUp",
        "Shifted",
        "TurnLost",
        "DeathSave",
        "ReadyHeld",
    ),
    "trade": ("WaresShown", "PriceQuoted", "ItemBought", "ItemSold", "HaggleWon", "HaggleLost"),
    "talk": ("Spoke", "ItemGiven", "Swayed", "SwayFailed"),
}


def gather(w: Draft, words: str, facts: Sequence[Fact], menus: Sequence[Menu] = ()) -> Brief:
    hero = actors.hero(w)
    return Brief(
        mode=_mode(w, hero, facts),
        words=words,
        view=view.view(w, hero),
        lines=lines.lines(w, hero, facts),
        speaker=_speaker(w, hero, words, facts),
        offstage=_offstage(w, hero),
        so_far=tuple(one.text for one in w.where(Chapter, "hero", hero)),
        menus=tuple((menu, nouns.actor(w, menu.actor)) for menu in menus),
    )


def _mode(w: Draft, hero: str, facts: Sequence[Fact]) -> Mode:
    if all(fact.type == "Refused" for fact in facts):
        return "refusal"
    here = {fact.type for fact in facts if fact.place == actors.place(w, hero)}
    return next((mode for mode, types in _MODES.items() if here.intersection(types)), "explore")


def _speaker(w: Draft, hero: str, words: str, facts: Sequence[Fact]) -> Speaker | None:
    """The last person that the hero dealt with this turn, if they are still here."""
    company = {one.id for one in actors.company(w, hero) if actors.speaks(w, one.id)}
    dealings = [fact for fact in facts if fact.type in (*_MODES["talk"], *_MODES["trade"])]
    who = next(
        (one for fact in reversed(dealings) for one in (fact.actor, *fact.targets) if one in company), None
    )
    return speakers.speaker(w, hero, who, words, facts) if who else None


def _offstage(w: Draft, hero: str) -> Offstage:
    here = [w.get(Actor, hero), *actors.around(w, hero)]
    at_hand = {
        item.definition
        for holder in (hero, inventory.ground(here[0].place))
        for item in inventory.held(w, holder)
    }
    at_hand |= {item.definition for one in here for item in inventory.equipped(w, one.id)}
    present = {one.definition for one in here}
    at_hand |= set(w.rules.world.goods)  # wood, flour and iron are everywhere
    return Offstage(
        tuple(one.short or one.name for key, one in w.module.actors.items() if key not in present),
        tuple(one.name for key, one in w.module.items.items() if key not in at_hand),
        tuple(one.name for key, one in w.module.places.items() if key != here[0].place),
    )
