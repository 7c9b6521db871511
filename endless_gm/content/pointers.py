"""For each kind of definition: its fields that hold ids, and what they are ids of."""

from pydantic import BaseModel

from endless_gm.schema.combat import Ability, Calling, Condition, Dying, Edge, Fights
from endless_gm.schema.definitions import (
    Feature,
    ItemDef,
    LoreDef,
    PlaceDef,
    Spoil,
    Then,
    Trap,
    Version,
    When,
)
from endless_gm.schema.dungeons import Dungeon, Lock
from endless_gm.schema.economy import Economy, PlightDef, Signal, Task
from endless_gm.schema.improvising import EffectDef
from endless_gm.schema.interview import Aim, Background, Flaw, Interview, Strength, Veil
from endless_gm.schema.land import Biome, Folk, Land, TownDef, Windfall
from endless_gm.schema.meters import Meter, Stage
from endless_gm.schema.module import Start
from endless_gm.schema.people import ActorDef, Goal, Persona, Secret
from endless_gm.schema.ruleset import Category, Skill
from endless_gm.schema.society import Faction, Past, Rank, Stop
from endless_gm.schema.troubles import TroubleDef, Way, Worse

POINTERS: dict[type[BaseModel], dict[str, str]] = {
    Start: {"hero": "actor", "place": "place", "others": "actor"},
    When: {
        "flags": "flag", "not_flags": "flag", "at": "place", "holds": "item", "present": "actor",
        "alive": "actor", "beaten": "actor", "cleared": "place", "open": "quest", "done": "quest",
        "troubled": "trouble", "meters": "meter", "meters_below": "meter",
    },
    Then: {
        "bring": "actor", "spawn": "actor", "items": "item", "regard": "actor", "reveal": "place", "open": "quest",
        "notes": "quest", "finish": "quest", "fail": "quest", "anger": "actor", "send": "actor", "go": "place",
        "start": "trouble", "stop": "trouble", "fortunes": "place", "works": "place", "meters": "meter",
    },
    PlaceDef: {
        "exits": "place", "items": "item", "hidden": "item", "creatures": "actor", "keeper": "actor", "crowd": "actor",
        "leaves": "sign", "town": "town", "works": "kind of works", "staff": "actor",
    },
    Persona: {"wants": "item", "life": "small-talk subject"},
    Goal: {"item": "item"},
    Stop: {"at": "place"},
    Version: {"known_by": "actor or tag"},
    Faction: {"relations": "faction", "overcome": "actor or tag", "gifts": "item", "quests": "quest"},
    Rank: {"gift": "item"},
    Past: {"deed": "deed"},
    Feature: {"hides": "item", "feats": "feat", "uses": "tool", "loot": "loot table"},
    ItemDef: {"category": "category", "aura": "aura"},
    ActorDef: {
        "place": "place", "stats": "stat", "skills": "skill", "items": "item", "stacks": "item", "equipped": "item",
        "sells": "item", "type": "damage type", "resists": "damage type", "weak": "damage type",
        "immune": "condition", "abilities": "ability", "tactic": "tactic", "loot": "loot table", "harvest": "item",
        "calling": "calling", "perks": "perk", "follower": "actor", "personality": "trait", "faction": "faction",
        "ties": "actor",
    },
    Trap: {"type": "damage type", "inflicts": "condition", "salvage": "item"},
    Spoil: {"one_of": "item", "auras": "aura"},
    Dungeon: {"beside": "place", "loot": "loot table"},
    Lock: {"key": "item"},
    Ability: {
        "skill": "skill", "type": "damage type", "inflicts": "condition", "grants": "condition", "summons": "actor",
    },
    Calling: {"skill": "skill", "abilities": "ability", "perks": "perk", "trains": "skill"},
    Condition: {"type": "damage type"},
    Edge: {"resists": "damage type"},
    Dying: {"jail": "place"},
    Secret: {"proof": "item"},
    LoreDef: {"about": "subject", "known_by": "actor or tag"},
    TownDef: {"centre": "place", "roads": "town", "troubles": "trouble"},
    Economy: {"goods": "item"},
    Task: {
        "at": "workplace", "actor": "actor", "aim": "aim", "skill": "skill", "seasons": "season", "needs": "good",
        "yields": "good", "tool": "good", "leaves": "plight", "broken_by": "weather or plight", "traits": "trait",
    },
    PlightDef: {"scores": "task", "from_gifts": "category"},
    Signal: {"percent": "market or category"},
    TroubleDef: {
        "seasons": "season", "weather": "weather or plight", "during": "trouble", "town": "town", "site": "site",
        "good": "good", "asker": "actor or trade", "culprit": "actor or trade", "foes": "actor", "signal": "signal",
        "spoils": "good", "plight": "plight",
    },
    Worse: {"becomes": "trouble"},
    Way: {"needs": "item or market", "brings": "good", "skill": "skill"},
    Folk: {"actors": "actor", "wanderer": "actor"},
    Windfall: {"item": "item"},
    Land: {"always": "lot", "dungeons": "dungeon"},
    Biome: {"lots": "lot"},
    EffectDef: {"skill": "skill", "inflicts": "condition", "grants": "condition"},
    Interview: {"known": "actor"},
    Background: {"like": "actor", "skill": "skill", "kit": "item"},
    Aim: {"at": "place", "who": "actor"},
    Strength: {"stat": "stat", "skill": "skill", "perk": "perk"},
    Flaw: {"skill": "skill", "moments": "place"},
    Veil: {"swaps": "actor", "troubles": "trouble"},
    Meter: {"places": "site", "weather": "weather or plight", "uses": "category", "shields": "category"},
    Stage: {"skills": "skill"},
    Skill: {"stat": "stat"},
    Category: {
        "skill": "skill", "aids": "feat", "type": "damage type", "ammo": "category", "critical": "condition",
        "cures": "condition", "ability": "ability",
    },
    Fights: {"defence_stat": "stat", "unarmed_type": "damage type", "abilities": "ability"},
}  # fmt: skip
