"""What happened. Prose, chips, memories and the validator all start from facts."""

from dataclasses import dataclass
from typing import Literal

from endless_gm.schema.commands import Ref

# These happen out of anyone's sight, and have no prose. The hero learns of them by other facts.
WorldFact = Literal[
    "TroubleBegan", "TroubleEnded", "PricesRose", "PricesFell", "RumourSpread", "HelpSought", "CartCame",
    "CartStopped", "Pilfered", "Begged", "Borrowed", "TradeChanged", "JoinedGang", "Emigrated", "Starved", "Settled",
    "WorkBrokenOff", "FortuneChanged", "RegionMade", "TownFolded", "TownUnfolded",
]  # fmt: skip
FactType = Literal[
    WorldFact,
    # the living world
    "NewsHeard", "TroubleSeen", "CartSeen", "Provisioned", "Famished", "Worked", "WorkOffered", "PutToWork",
    "Steered", "Strove", "Paid", "NookFound", "Befell", "PaceSet", "EventStarted",
    # story
    "StoryBegan", "Happened", "QuestOpened", "QuestNoted", "QuestFinished", "QuestFailed", "WayLearned",
    "Refused", "Interrupted",
    # looking
    "PlaceSeen", "Examined", "Hinted", "Searched", "ItemsFound",
    # moving
    "Moved", "Arrived", "Left",
    # things
    "ItemTaken", "ItemDropped", "ItemGiven", "ItemGained", "CoinsGiven", "CoinsGained", "ItemConsumed",
    "ItemLit", "ItemDoused", "ItemEquipped", "ItemStowed", "Stole", "TheftSeen",
    # prowling
    "Cased", "BrokeIn", "Overheard", "FightSought",
    # talk
    "Addressed", "Spoke", "Insulted", "Thanked", "Praised", "Apologised", "Threatened", "LieCaught",
    "Swayed", "SwayFailed", "Remembered", "Recalled", "Emoted",
    "Told", "Intruded", "LieSensed", "Denied", "RumourPlanted", "RumourHeard", "Hushed", "Promised", "PromiseKept",
    "PromiseBroken", "GoalMet", "Helped",
    # what talk leads to
    "Warmed", "Cooled", "Grudge", "Watching", "ServiceRefused", "ClosedEarly", "Barred",
    # the law
    "Trespassed", "Confronted", "Evaded", "Bribed", "FinePaid", "Confiscated", "ChargeSettled",
    # company and factions
    "SingledOut", "Recruited", "Parted", "Delegated", "WagePaid", "Unpaid", "Comradeship", "BondGrew", "BondLocked",
    "MeritEarned", "Promoted", "Resigned", "HeroSwitched",
    # trade
    "WaresShown", "PriceQuoted", "ItemBought", "ItemSold", "HaggleWon", "HaggleLost",
    # feats and rest
    "FeatDone", "FeatFailed", "Hid", "Spotted", "Rested", "Healed", "Hurt",
    # improvising
    "Tried", "Improvised", "Harmless", "Snared", "Damaged", "Burned", "Pranked",
    # fights
    "Menaced", "Joined", "FightBegan", "Assaulted", "AttackHit", "AttackMissed", "Parting", "Resisted", "Exploited",
    "AbilityUsed", "WoundUp", "WindupBroken", "Summoned", "AmmoSpent", "Guarded", "Thwarted", "Shifted",
    "ShiftFailed", "Revealed", "Sought", "Dragged", "SizedUp", "Readied", "ReadyFired", "ReadyHeld", "GearDeferred",
    "GearChanged", "Ordered", "Bound", "Broke", "Bolted", "Yielded", "Calmed", "KnockedOut", "Woke",
    "Died", "Murdered", "Fled", "FlightFailed", "FightEnded",
    # conditions
    "Afflicted", "Unmoved", "Suffered", "TurnLost", "Recovered", "Cured",
    # rulings
    "BlowSoftened", "BlowCancelled", "EffectSpread", "ComboAllowed", "IdeaRewarded",
    # wounds and defeat
    "Wounded", "WoundHealed", "Downed", "DeathSave", "CalledOut", "Tended", "Revived", "Surrendered", "Robbed",
    "Jailed", "LeftForDead", "HeroCame",
    # growth and spoils
    "XpGained", "LevelGained", "Learned", "PerkSpent", "PerkRestored", "VigourRegained", "Harvested",
    "HarvestSpoiled", "Found", "Decayed",
    # meters
    "MeterMoved", "MeterRose", "MeterFell", "MeterHurt",
    # dungeons
    "TrapSpotted", "TrapDodged", "TrapSprung", "TrapDisarmed", "DoorFound",
    # debug commands
    "Spawned", "StatSet", "TimeSkipped", "Reloaded",
]  # fmt: skip


@dataclass(frozen=True)
class Roll:
    skill: str  # as shown to the player
    die: int
    modifier: int
    difficulty: int

    @property
    def total(self) -> int:
        return self.die + self.modifier

    @property
    def won(self) -> bool:
        return self.die == 20 or (self.die != 1 and self.total >= self.difficulty)


@dataclass(frozen=True)
class Goods:
    definition: str
    count: int = 1
    price: int = 0


@dataclass(frozen=True)
class Fact:
    id: str
    type: FactType
    actor: str
    place: str
    minute: int
    witnesses: tuple[str, ...]
    targets: tuple[str, ...] = ()
    secret: bool = False  # only the actor and targets witnessed it
    tags: tuple[str, ...] = ()  # most general first; they choose the wording
    cause: str | None = None
    goods: tuple[Goods, ...] = ()
    amount: int = 0
    subjects: tuple[Ref, ...] = ()
    text: str = ""  # the module's own words for it
    roll: Roll | None = None
