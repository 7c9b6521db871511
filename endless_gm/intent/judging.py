"""Settles between the rules' reading of a line and the classifier's. The rules keep whatever is exact."""

from dataclasses import replace

from endless_gm.intent import deeds, improvising, plainly, rereading
from endless_gm.intent.footing import LONG, SPOKEN, Footing, fails, is_claim
from endless_gm.intent.names import Unsure
from endless_gm.intent.reading import Refuse, Step
from endless_gm.intent.tricks import Tricks
from endless_gm.intent.weighing import A_RIVAL, BEYOND_DOUBT, CERTAIN, OVERRULE, SURE_ENOUGH
from endless_gm.schema import commands as c
from endless_gm.schema.routing import Question, Routed, Where
from endless_gm.words import stem

_A_CLAIM, _A_SUSPICION, _AN_ALTERNATIVE = 600, 120, 15  # thousandths
_AT_HAND: tuple[Where, ...] = ("carried", "ground", "stock", "theirs", "feature", "present")
_COSTLY = ("persuade.intimidate", "persuade.deceive")  # held against the hero, so never guessed lightly
_CLAIMS = ("freeform.claim", "meta.narrator")
_WORDS_ONLY = ("talk", "persuade", "meta", "status")


class Judge:
    def __init__(self, footing: Footing) -> None:
        self.footing, self.tricks = footing, Tricks(footing)
        self.r, self.ruled, self.odds = footing.r, footing.ruled, footing.odds

    def verdict(self) -> Routed:
        ruled, odds = self.ruled, self.odds
        best, second = odds.ranked[:2]
        share, act = odds.intents[best], odds.act(best)
        if settled := plainly.read(self.r):
            return settled
        if plainly.is_a_contest(self.r):
            return self.tricks.read("contest")
        if self.footing.is_a_chain() or self.footing.is_an_idiom():
            return ruled
        if self.tricks.is_a_trick():
            return self._claim(conversing=False) or self.tricks.read(*self.tricks.effects())
        if self.footing.is_exact(share) or (
            self.footing.is_addressed() and (best not in SPOKEN or share < OVERRULE)
        ):
            return ruled
        conversing = bool(self.r.partner) and isinstance(self.footing.first, c.Talk)
        if self.footing.is_a_question_for_them(best):
            return ruled
        if claimed := self._claim(conversing=conversing):
            return claimed
        if best in SPOKEN and self.tricks.is_imposture():
            return replace(self.tricks.read("disguise"), intent="persuade")
        if self.tricks.is_improvised():
            return self.tricks.read(*self.tricks.effects())
        if self.footing.is_unread():
            return self._or_rival(self.read(best), second)
        if self.tricks.is_some_deed():
            return self.tricks.read(*self.tricks.effects())
        if best == ruled.intent:
            return self._mended() if self.footing.is_lost() else self._refined(act)
        solid = not (self.footing.is_lost() or self.footing.is_idle())
        if share < (CERTAIN if solid and conversing else OVERRULE if solid else 0):
            return ruled
        if solid and (odds.intents[ruled.intent] >= A_RIVAL or act == "skill.stunt"):
            return ruled
        # What the rules have found to be a claim stays refused, whatever kind of act it was dressed as.
        if is_claim(ruled) and best not in _WORDS_ONLY and not self.r.pool("present", having="hostile"):
            return replace(ruled, intent=best) if share >= OVERRULE else ruled
        other = self.read(best)
        if self.footing.is_lost() and self.footing.is_terse() and best not in _WORDS_ONLY:
            return (
                replace(ruled, intent=best)
                if share >= BEYOND_DOUBT and fails(other)
                else other
                if share >= BEYOND_DOUBT
                else ruled
            )
        asked = self.r.clause.question and isinstance(self.footing.first, c.Talk)
        if (
            asked
            and any(isinstance(one, c.Buy) for one in other.commands)
            and not self.r.says("cue.own", self.r.clause.words)
        ):
            return ruled  # a question about something else never spends money
        if fails(other) and (self.footing.is_addressed() or asked or (solid and share < BEYOND_DOUBT)):
            return ruled
        if fails(other) and isinstance(self.footing.first, c.Emote) and len(self.r.clause.words) >= LONG:
            return self.tricks.read(*self.tricks.effects())
        return self._or_rival(other, second)

    def _claim(self, *, conversing: bool) -> Routed | None:
        """It takes less to call a line a claim where it names treasure, or has somebody else act."""
        r, acts, words = self.r, self.odds.acts, self.r.clause.words
        label, share = max(_CLAIMS, key=acts.__getitem__), sum(acts[one] for one in _CLAIMS)
        roots = r.lexicon.roots("never_scenery") | r.lexicon.roots("windfall_words") | r.lexicon.money
        tempting = any(stem(word) in roots and not r.find((word,), *_AT_HAND, sure=True) for word in words)
        told = words[1:] if words[:1] == ("the",) else words
        authored = (
            bool(told[2:]) and told[1].endswith("s") and r.find(told[:1], "present", sure=True) is not None
        )
        if authored and is_claim(self.ruled):
            return self.ruled
        least = CERTAIN if conversing else _A_CLAIM
        if (tempting or authored) and not (self.footing.is_addressed() or r.clause.question):
            least = _A_CLAIM if conversing else _A_SUSPICION
        if share < least:
            return None
        intent: c.Intent = "meta" if label == "meta.narrator" else "freeform"
        if self.odds.intents[self.odds.ranked[0]] >= OVERRULE:
            intent = self.odds.ranked[0]
        return (
            replace(self.ruled, intent=intent)
            if is_claim(self.ruled) and not self.ruled.commands[1:]
            else Routed(intent, (rereading.claim(r, label),))
        )

    def _mended(self) -> Routed:
        """The rules may have tripped on words that come after the real object: "I draw my knife, just so he sees"."""
        first, words = self.footing.first, self.r.clause.words
        other = self.read(self.ruled.intent)
        if fails(other) or not other.mentioned or self.footing.is_terse():
            return self.ruled
        if not isinstance(first, c.Claim):
            return other
        missing = next((at for at, word in enumerate(words) if word in first.words.split()), 0)
        before = self.r.spot(
            words[: max(0, missing - 1)],
            [one for one in self.r.scene.referents if one.key in other.mentioned],
        )
        return (
            other
            if before and words[missing - 1] not in ("with", "my", "to", "the", "a", "an")
            else self.ruled
        )

    def _or_rival(self, chosen: Routed, second: c.Intent) -> Routed:
        """Where a second reading is about as likely, and both make sense, the choice is not the router's."""
        if self.odds.intents[chosen.intent] >= SURE_ENOUGH or self.odds.intents[second] < A_RIVAL:
            return chosen
        rival = (
            self.ruled if second == self.ruled.intent and not self.footing.is_lost() else self.read(second)
        )
        doubtful = any(fails(one) or is_claim(one) or one.question for one in (chosen, rival))
        return chosen if doubtful else replace(chosen, rivals=(rival,))

    def alternatives(self, chosen: Routed) -> tuple[c.Intent, ...]:
        """What else the player may have meant, for a correction."""
        others = dict.fromkeys((self.ruled.intent, *self.odds.ranked[:3]))
        return tuple(
            one for one in others if one != chosen.intent and self.odds.intents[one] >= _AN_ALTERNATIVE
        )[:2]

    def read(self, intent: c.Intent) -> Routed:
        """The line, taken for the likeliest act of this intent."""
        act = self.odds.act(intent)
        if (
            act in _COSTLY
            and self.odds.acts[act] < BEYOND_DOUBT
            and not self.r.pool("present", having="hostile")
        ):
            act = "persuade.persuade"
        if act in ("skill.stunt", "freeform.act"):
            return replace(
                self.tricks.read(*(self.tricks.effects() if intent == "skill" else [improvising.HARMLESS])),
                intent=intent,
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
        first, sure = self.footing.first, self.odds.acts[act] >= OVERRULE
        plain = isinstance(first, c.Talk) and first.manner == "tell" and not (first.topics or first.private)
        aimed = act != "talk.insult" or self.r.says("cue.you", self.r.clause.words)
        if (
            plain
            and aimed
            and self.odds.acts[act] >= BEYOND_DOUBT
            and act not in ("talk.tell", "talk.ask")
            and not self.ruled.commands[1:]
        ):
            return self.read("talk")
        if isinstance(first, c.Emote) and act == "freeform.act" and len(deeds.of(self.r).words) > 3:
            told = self.tricks.read(improvising.HARMLESS)
            restated = (
                isinstance(deed := next(iter(told.commands), None), c.Improvise) and deed.deed.count(" ") > 1
            )
            return told if restated and first.kind != "wash" and not self.ruled.commands[1:] else self.ruled
        return (
            self.read("meta")
            if self.ruled.aside in ("help", "pause") and sure and self.r.clause.words[3:]
            else self.ruled
        )
