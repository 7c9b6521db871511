"""A whole module."""

from endless_gm.schema.art import Art
from endless_gm.schema.base import Definition, Minute, Text, Texts
from endless_gm.schema.combat import Ability, Calling, Perk
from endless_gm.schema.definitions import ItemDef, Loot, LoreDef, PlaceDef, QuestDef, Script, Then
from endless_gm.schema.dungeons import Dungeon
from endless_gm.schema.improvising import Improvising
from endless_gm.schema.interview import Interview, RuleText
from endless_gm.schema.land import Folk, Land, Nook, TownDef
from endless_gm.schema.people import ActorDef
from endless_gm.schema.ruleset import Ruleset
from endless_gm.schema.society import Faction, Past, SmallTalk
from endless_gm.schema.troubles import TroubleDef

FORMAT = 1


class OtherHero(Definition):
    opening: Text  # when the story begins with them
    arrival: Text  # when they take it up after a death


class Start(Definition):
    hero: str
    place: str
    minute: Minute = 480
    opening: Text
    arrival: Text | None = None
    others: dict[str, OtherHero] = {}
    then: Then = Then()  # as the story begins


class Module(Definition):
    """A genre, with everything that it extends merged in."""

    format: int = FORMAT
    id: Text
    title: Text
    extends: str | None = None
    genre: str = ""  # a word or two, for lists
    blurb: str = ""  # a sentence, for the new-game screen
    setting: Text  # one sentence for the narrator
    start: Start
    rules: Ruleset
    places: dict[str, PlaceDef]
    actors: dict[str, ActorDef]
    items: dict[str, ItemDef] = {}
    abilities: dict[str, Ability] = {}
    perks: dict[str, Perk] = {}
    callings: dict[str, Calling] = {}
    loot: dict[str, Loot] = {}
    dungeons: dict[str, Dungeon] = {}
    towns: dict[str, TownDef] = {}
    troubles: dict[str, TroubleDef] = {}
    folk: Folk | None = None
    land: Land | None = None
    nooks: dict[str, Nook] = {}
    factions: dict[str, Faction] = {}
    small_talk: dict[str, SmallTalk] = {}
    history: tuple[Past, ...] = ()
    quests: dict[str, QuestDef] = {}
    happenings: dict[str, Script] = {}  # each runs once, when time passes and its condition holds
    lore: dict[str, LoreDef] = {}
    improvising: Improvising = Improvising()
    interview: Interview | None = None
    rule_texts: dict[str, RuleText] = {}
    prompts: dict[str, str] = {}  # block -> plain text in its stead; never a template
    art: Art = Art()
    phrases: dict[str, Texts]
    verbs: dict[str, Texts]
    words: dict[str, Texts]

    @property
    def heroes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((self.start.hero, *self.start.others)))
