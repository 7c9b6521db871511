"""Settles between the rules' reading of a line and the classifier's. The rules keep whatever is exact."""

from dataclasses import dataclass, replace

from endless_gm.intent import deeds, improvising, props, rereading
from endless_gm.intent.names import Unsure
from endless_gm.intent.reading import Reading, Refuse, Step
from endless_gm.intent.weighing import Odds
from endless_gm.schema import commands as c
from endless_gm.schema.routing import Question, Routed

# All odds are in thousandths.
_OVERRULE, _OVER_TALK, _SURE_ENOUGH, _A_RIVAL, _AN_ALTERNATIVE = 800, 600, 450, 220, 15
_AN_EFFECT, _A_PLAIN_EFFECT, _A_CLAIM = 500, 800, 600
_TERSE = 4  # words

_EXACT = (
    c.Ready, c.Help, c.Work, c.Steer, c.SeekWork, c.Discover, c.Order, c.Dismiss, c.Learn, c.Plead, c.Enrol,
    c.SingleOut, c.Recruit, c.HoldOn, c.SeekHealing, c.Harvest, c.Disarm, c.Bind, c.Tend, c.SizeUp,
)  # fmt: skip
_NOT_FOUND = (
    "no_such_thing", "not_owned", "not_a_foe", "no_such_place", "no_such_person", "unknown_ability", "keep_money",
    "nobody", "no_target", "no_light", "no_food", "no_exit", "not_there", "claim", "already_open", "no_merchant",
)  # fmt: skip
_LOST = ("ask.unclear", "ask.what", "ask.where", "ask.conditional", "ask.meant")
_SPOKEN: tuple[c.Intent, ...] = ("talk", "persuade", "trade", "give")
_IDLE_TALK = ("tell", "opinion", "ask", "chat", "greet", "self", "beg", "recall", "praise")


@dataclass
class Judge:
    r: Reading  # the whole line as one clause
    ruled: Routed
    odds: Odds

    def __post_init__(self) -> None:
        self._effects = improvising.effects(self.r, self.odds.effects)
        self._first = next(iter(self.ruled.commands), None)

    def verdict(self) -> Routed:
        r, ruled, odds = self.r, self.ruled, self.odds
        if self._is_exact():
            return ruled
        best, second = odds.ranked[:2]
        share, act = odds.intents[best], odds.act(best)
        if (
            act in ("freeform.claim", "meta.narrator")
            and odds.acts[act] >= _A_CLAIM
            and not self._is_addressed()
        ):
            return (
                ruled
                if isinstance(self._first, c.Claim) and self._first.reason.startswith("claim")
                else self.read(best)
            )
        if self._is_improvised():
            return self._improvised(self._effect())
        if best == ruled.intent and not self.is_lost():
            return self._refined(act)
        if self._is_addressed() and best not in _SPOKEN:
            return ruled
        if not self.is_lost():
            if share < (_OVER_TALK if self._is_idle() else _OVERRULE):
                return ruled
            other = self.read(best)
            return other if not _fails(other) or self._is_idle() or len(r.clause.words) > _TERSE else ruled
        other = self.read(best)
        if _fails(other) and (best == ruled.intent or share < _SURE_ENOUGH) and not self._is_unread():
            return ruled
        if share < _SURE_ENOUGH and odds.intents[second] >= _A_RIVAL:
            rival = self.read(second)
            if not (_fails(other) or _fails(rival)):
                return replace(other, rivals=(rival,))
            return other if _fails(rival) else rival
        return other

    def alternatives(self, chosen: Routed) -> tuple[c.Intent, ...]:
        """What else the player may have meant, for a correction."""
        others = dict.fromkeys((self.ruled.intent, *self.odds.ranked[:3]))
        return tuple(
            one for one in others if one != chosen.intent and self.odds.intents[one] >= _AN_ALTERNATIVE
        )[:2]

    def read(self, intent: c.Intent) -> Routed:
        """The line, taken for the likeliest act of this intent."""
        act = self.odds.act(intent)
        if act in ("skill.stunt", "freeform.act"):
            return replace(
                self._improvised(self._effect() if intent == "skill" else improvising.HARMLESS), intent=intent
            )
        try:
            found = rereading.read(self.r, act)
        except Refuse as refusal:
            return Routed(intent, (refusal.claim,))
        except Unsure as doubt:
            return Routed(intent, question=Question(doubt.line, options=doubt.options))
        if isinstance(found, Step):
            return Routed(
                intent, found.commands or (c.Claim("no_such_thing"),), mentioned=tuple(self.r.names.mentioned)
            )
        return found

    def _refined(self, act: str) -> Routed:
        """The rules have the intent, but may have missed what sort of speech or question it is."""
        first, sure = self._first, self.odds.acts[act] >= _OVER_TALK
        plain = isinstance(first, c.Talk) and first.manner == "tell" and not (first.topics or first.private)
        if plain and sure and act not in ("talk.tell", "talk.ask") and not self.ruled.commands[1:]:
            return self.read("talk")
        if isinstance(first, c.Emote) and act == "freeform.act" and len(deeds.from_the_verb(self.r)) > 2:
            told = self._improvised(improvising.HARMLESS)
            restated = (
                isinstance(deed := next(iter(told.commands), None), c.Improvise) and deed.deed.count(" ") > 1
            )
            return told if restated and first.kind != "wash" and not self.ruled.commands[1:] else self.ruled
        return self.read("meta") if self.ruled.intent == "meta" and sure else self.ruled

    def _is_exact(self) -> bool:
        r, first = self.r, self._first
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
            first == c.Emote("hold")
            or r.pool("hero", having="dying")
            or r.pool("present", having="arresting")
        ):
            return True
        terse = (
            len(r.clause.words) <= _TERSE
            and not r.clause.speech
            and r.lexicon.verb(r.clause.words) is not None
        )
        return terse and not (self.is_lost() or self._is_idle() or self._is_mere_handling())

    def _followers(self) -> list[str]:
        return [one.ref.id for one in self.r.pool("present", having="follower")]

    def _is_addressed(self) -> bool:
        """All in quotation marks, or put to someone by name."""
        return not self.r.clause.words or (bool(self.r.clause.addressee) and self.ruled.intent in _SPOKEN)

    def _is_unread(self) -> bool:
        question = self.ruled.question
        return self._first == c.Emote("other") or (
            question is not None and question.line.key in ("ask.unclear", "ask.garbled")
        )

    def is_lost(self) -> bool:
        """The rules made nothing of it."""
        first, question = self._first, self.ruled.question
        return (
            self._is_unread()
            or (question is not None and question.line.key in _LOST)
            or (isinstance(first, c.Claim) and first.reason in _NOT_FOUND)
        )

    def _is_idle(self) -> bool:
        """The rules took it for speech only because it opens with no verb of theirs."""
        verb = self.r.lexicon.verb(self.r.clause.words)
        spoken = isinstance(self._first, c.Talk) and self._first.manner in _IDLE_TALK
        return spoken and (verb is None or verb.act in ("remark", "want"))

    def _is_mere_handling(self) -> bool:
        """It came to doing something to the scenery for which nothing is written."""
        return any(self._is_unwritten(one) for one in self.ruled.commands)

    def _is_unwritten(self, command: c.Command) -> bool:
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

    def _effect(self) -> str:
        return next(key for key, _ in self._effects.most_common() if key != improvising.NONE)

    def _is_improvised(self) -> bool:
        r, effect = self.r, self._effect()
        share = 1000 - self._effects[improvising.NONE]
        if (
            not r.lexicon.effects
            or self._is_addressed()
            or (effect == improvising.HARMLESS and not self._is_mere_handling() and not self.is_lost())
        ):
            return False
        if self.is_lost() or self._is_mere_handling():
            doing = sum(self.odds.intents[one] for one in ("skill", "freeform", "use", "attack", "drop"))
            return share >= _AN_EFFECT or (share >= _A_RIVAL and doing >= _OVERRULE and self._is_furnished())
        written = (c.Use, c.Attempt, c.Invoke, c.Buy, c.Sell, c.Steal)
        if any(isinstance(one, written) and not _is_vague(one) for one in self.ruled.commands[-1:]):
            return False
        return share >= _A_PLAIN_EFFECT and (self._is_furnished() or not isinstance(self._first, c.Attack))

    def _is_furnished(self) -> bool:
        """Whether it makes use of anything but a weapon."""
        found = props.named(self.r, deeds.from_the_verb(self.r))
        return any(
            one.is_thing and not (one.real and {"weapon", "shoots"} & one.real.traits) for one in found
        )

    def _improvised(self, effect: str) -> Routed:
        kinds: tuple[c.Intent, ...] = (
            ("freeform",) if effect == improvising.HARMLESS else ("skill", "attack", "use", "freeform")
        )
        intent = max(kinds, key=self.odds.intents.__getitem__)
        if not self.r.clause.words:
            return self.ruled
        try:
            act = improvising.read(self.r, effect)
        except Refuse as refusal:
            return Routed(intent, (refusal.claim,))
        except Unsure as doubt:
            return Routed(intent, question=Question(doubt.line, options=doubt.options))
        return Routed(intent, (act,), mentioned=tuple(self.r.names.mentioned))


def _is_vague(command: c.Command) -> bool:
    """A thing used on nothing in particular."""
    return (
        isinstance(command, c.Use)
        and command.how == "any"
        and (command.on is None or command.on.kind == "actor")
    )


def _fails(routed: Routed) -> bool:
    first = next(iter(routed.commands), None)
    lost = routed.question is not None and routed.question.line.key in _LOST
    return lost or (isinstance(first, c.Claim) and not first.reason.startswith("claim"))
