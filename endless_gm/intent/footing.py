"""How firm the rules' reading of a line is: exact, idle, or lost."""

from dataclasses import dataclass

from endless_gm.intent.reading import Reading
from endless_gm.intent.weighing import BEYOND_DOUBT, OVERRULE, Odds
from endless_gm.schema import commands as c
from endless_gm.schema.routing import Routed

_TERSE, LONG = 4, 6  # words
SPOKEN: tuple[c.Intent, ...] = ("talk", "persuade", "trade", "give")
_EXACT = (
    c.Ready, c.Help, c.Work, c.Steer, c.SeekWork, c.Discover, c.Order, c.Dismiss, c.Learn, c.Plead, c.Enrol,
    c.SingleOut, c.Recruit, c.HoldOn, c.SeekHealing, c.Harvest, c.Disarm, c.Bind, c.Tend, c.SizeUp,
    c.Burgle, c.Case, c.Eavesdrop, c.SeekFight,
)  # fmt: skip
_LINKS = (c.Travel, c.Equip, c.Rest, c.Buy, c.Sell, c.Use, c.Take, c.Give, c.Search, c.Attempt)
_NOT_FOUND = (
    "no_such_thing", "not_owned", "not_a_foe", "no_such_place", "no_such_person", "unknown_ability", "keep_money",
    "nobody", "no_target", "no_light", "no_food", "no_dressing", "no_exit", "not_there", "claim",
    "already_open", "no_merchant",
)  # fmt: skip
_LOST = ("ask.unclear", "ask.what", "ask.where", "ask.conditional", "ask.meant")
_PEACEABLE = ("talk", "persuade", "meta", "rest", "travel", "look")  # what a line that refrains may yet be
_BROAD_ASIDES = (
    "pack",
    "purse",
    "health",
    "help",
    "pause",
    "meta.rules",
)  # whose patterns catch other questions too
_IDLE_TALK = ("tell", "opinion", "ask", "chat", "greet", "self", "beg", "recall", "praise")


@dataclass
class Footing:
    r: Reading  # the whole line as one clause
    ruled: Routed
    odds: Odds

    def __post_init__(self) -> None:
        self.first = next(iter(self.ruled.commands), None)

    def is_exact(self, share: int) -> bool:
        r, first = self.r, self.first
        if (
            self.ruled.question
            and self.ruled.question.line.key == "ask.garbled"
            and not any(map(r.lexicon.is_known, r.clause.words))
        ):
            return True
        if any(
            isinstance(one, _EXACT) or getattr(one, "by", None) in self._followers()
            for one in self.ruled.commands
        ):
            return True
        if (
            (first == c.Emote("hold") and (share < OVERRULE or self.odds.ranked[0] not in _PEACEABLE))
            or r.pool("hero", having="dying")
            or r.pool("present", having="arresting")
        ):
            return True
        if self.ruled.aside and self.ruled.aside not in _BROAD_ASIDES:
            return True
        if isinstance(first, c.Talk) and r.says("cue.sympathy", (*r.clause.words, *r.clause.speech)):
            return True
        if isinstance(first, c.Talk) and (
            first.private or (first.manner in ("recall", "follow") and r.partner)
        ):
            return True
        if isinstance(first, c.Talk) and r.partner and self._is_prompting(first):
            return True
        vague = (bool(self.ruled.aside) or isinstance(first, c.Emote)) and share >= BEYOND_DOUBT
        vague = vague and self.odds.ranked[0] != self.ruled.intent
        return self.is_terse() and not (vague or self.is_lost() or self.is_idle() or self.is_mere_handling())

    def _is_prompting(self, talk: c.Talk) -> bool:
        """It urges the speaker on, in words that could pass for an order to the game."""
        r, words = self.r, self.r.clause.words
        asked = bool(talk.topics) and words[:2] in (("show", "me"), ("tell", "me"))
        return asked or r.says("cue.more", words) or r.says("cue.soothe", words)

    def is_a_chain(self) -> bool:
        """Several plain acts in order. The classifier would keep one of them, and lose the rest."""
        commands = self.ruled.commands
        plain = [
            isinstance(one, _LINKS) and not (is_vague(one) or self.is_unwritten(one)) for one in commands
        ]
        unknown_way = isinstance(self.first, c.Claim) and self.first.reason == "no_such_place"
        going = self.r.clause.words[:1] == ("go",) or self.r.clause.words[:2] == ("i", "go")
        if isinstance(self.first, c.Use) and self.first.how == "light" and commands[1:]:
            return isinstance(commands[1], c.Travel | c.Claim | c.Look | c.Search)
        if unknown_way:
            return going and self.odds.ranked[0] == "rest"
        return (
            len(set(map(type, commands))) > 1
            and all(plain[:2])
            and (any(isinstance(one, c.Travel) for one in commands) or isinstance(self.first, c.Take))
        )

    def is_an_idiom(self) -> bool:
        """A long phrase that the rules know was not caught at by chance."""
        verb = self.r.lexicon.verb(self.r.clause.words)
        guarding = self.first == c.Guard() and verb is not None and len(verb.said) >= _TERSE
        return guarding or isinstance(self.first, c.Improvise)

    def is_a_question_for_them(self, best: c.Intent) -> bool:
        """A question to somebody rolls no dice, and leaves the story only if it is about the player or the game."""
        r, first, words = self.r, self.first, (*self.r.clause.words, *self.r.clause.speech)
        if not (r.clause.question and isinstance(first, c.Talk)):
            return False
        if best == "persuade":
            return not (r.says("please", words) or r.says("cue.request", words) or r.mentions_money)
        if best == "status":
            return bool(r.partner) and not (r.says("cue.own", words) or r.says("sheet_words", words))
        if best == "look":
            return bool(r.partner) and bool(
                first.topics or r.says("cue.you", words) or r.says("please", words)
            )
        return best == "meta" and bool(
            first.topics or not (r.says("cue.own", words) or r.says("cue.table", words))
        )

    def is_terse(self) -> bool:
        clause = self.r.clause
        return (
            len(clause.words) <= _TERSE
            and not clause.speech
            and self.r.lexicon.verb(clause.words) is not None
        )

    def _followers(self) -> list[str]:
        return [one.ref.id for one in self.r.pool("present", having="follower")]

    def is_addressed(self) -> bool:
        """All in quotation marks, or put to someone by name."""
        return not self.r.clause.words or (bool(self.r.clause.addressee) and self.ruled.intent in SPOKEN)

    def is_unread(self) -> bool:
        question = self.ruled.question
        return self.first == c.Emote("other") or (
            question is not None and question.line.key in ("ask.unclear", "ask.garbled")
        )

    def is_lost(self) -> bool:
        """The rules made nothing of it."""
        first, question = self.first, self.ruled.question
        return (
            self.is_unread()
            or (question is not None and question.line.key in _LOST)
            or (isinstance(first, c.Claim) and first.reason in _NOT_FOUND)
        )

    def is_idle(self) -> bool:
        """The rules took it for speech, or a look, only because it opens with no verb of theirs."""
        verb = self.r.lexicon.verb(self.r.clause.words)
        spoken = isinstance(self.first, c.Talk) and self.first.manner in _IDLE_TALK
        if isinstance(self.first, c.Look | c.Search) and verb is None and self.r.clause.words[2:]:
            return True
        return spoken and (verb is None or verb.act in ("remark", "want") or verb.act.startswith("aside"))

    def is_mere_handling(self) -> bool:
        """It came to doing something to the scenery for which nothing is written."""
        return any(self.is_unwritten(one) for one in self.ruled.commands)

    def is_unwritten(self, command: c.Command) -> bool:
        fixtures = {one.ref.id: one.traits for one in self.r.pool("feature")}
        match command:
            case c.Attempt(feat=feat, feature=feature):
                return f"feat:{feat}" not in fixtures.get(feature or "", ())
            case c.Use(item=item, on=c.Ref(kind="feature", id=key)):
                tools = {trait for trait in fixtures.get(key, ()) if trait.startswith("tool:")}
                held = next(
                    (one.key[1] for one in self.r.pool("carried", "ground") if one.ref.id == item), ""
                )
                linked = any(one.link for one in self.r.pool("feature") if one.ref.id == key)
                return f"tool:{held}" not in tools if item else not (tools or linked)
            case c.Use(on=c.Ref(kind="scenery")) | c.Take(what=c.Ref(kind="scenery" | "feature")):
                return True
        return isinstance(command, c.Claim) and command.reason in _NOT_FOUND


def is_vague(command: c.Command) -> bool:
    """A thing used on nothing in particular."""
    return (
        isinstance(command, c.Use)
        and command.how == "any"
        and (command.on is None or command.on.kind == "actor")
    )


def is_claim(routed: Routed) -> bool:
    return any(isinstance(one, c.Claim) and one.reason.startswith("claim") for one in routed.commands)


def fails(routed: Routed) -> bool:
    first = next(iter(routed.commands), None)
    lost = routed.question is not None and routed.question.line.key in _LOST
    return lost or (isinstance(first, c.Claim) and not first.reason.startswith("claim"))
