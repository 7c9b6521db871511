"""Whether a line is an improvised act, whatever the rules made of it."""

from endless_gm.intent import deeds, improvising, props, written
from endless_gm.intent.footing import LONG, SPOKEN, Footing, fails, is_claim, is_vague
from endless_gm.intent.names import Unsure
from endless_gm.intent.reading import Refuse
from endless_gm.intent.weighing import A_RIVAL, BEYOND_DOUBT, OVERRULE, SURE, SURE_ENOUGH
from endless_gm.schema import commands as c
from endless_gm.schema.routing import Question, Routed

_AN_EFFECT, _A_PLAIN_EFFECT = 500, 800  # thousandths
_CAUGHT_AT = (c.Drop, c.Guard, c.Look, c.Search, c.Work, c.Rest, c.Emote, c.Take, c.Equip)
_DOING = ("skill", "freeform", "use", "attack", "drop")


class Tricks:
    def __init__(self, footing: Footing) -> None:
        self.footing, self.r, self.ruled, self.odds = footing, footing.r, footing.ruled, footing.odds
        self._effects = improvising.effects(self.r, self.odds.effects)

    def effects(self) -> list[str]:
        return improvising.likeliest(self._effects)

    def read(self, effect: str, *rivals: str) -> Routed:
        kinds: tuple[c.Intent, ...] = (
            ("freeform",) if effect == improvising.HARMLESS else ("skill", "attack", "use", "freeform")
        )
        intent = max(kinds, key=self.odds.intents.__getitem__)
        if not deeds.of(self.r).words:
            return self.ruled
        try:
            act = improvising.read(self.r, effect, *rivals)
        except Refuse as refusal:
            return Routed(intent, (refusal.claim,))
        except Unsure as doubt:
            return Routed(intent, question=Question(doubt.line, options=doubt.options))
        return Routed(
            intent, (written.instead_of(self.r, act) or act,), mentioned=tuple(self.r.names.mentioned)
        )

    def is_improvised(self) -> bool:
        r, effect = self.r, self.effects()[0]
        share = 1000 - self._effects[improvising.NONE]
        if (
            not r.lexicon.effects
            or self.footing.is_addressed()
            or (
                effect == improvising.HARMLESS
                and not self.footing.is_mere_handling()
                and not self.footing.is_lost()
            )
        ):
            return False
        best = self.odds.ranked[0]
        if (
            best not in _DOING
            and self.odds.intents[best] >= OVERRULE
            and not self.r.clause.words.count("and")
        ):
            return False
        if self.footing.is_lost() or self.footing.is_mere_handling():
            doing = sum(self.odds.intents[one] for one in _DOING)
            return share >= _AN_EFFECT or (
                share >= A_RIVAL and doing >= BEYOND_DOUBT and self._is_furnished()
            )
        last = self.ruled.commands[-1] if self.ruled.commands else None
        if (isinstance(last, c.Attack) and last.weapon) or self._is_menace():
            return False
        written = (c.Use, c.Attempt, c.Invoke, c.Buy, c.Sell, c.Steal)
        if any(isinstance(one, written) and not is_vague(one) for one in self.ruled.commands[-1:]):
            return False
        return share >= _A_PLAIN_EFFECT and (
            self._is_furnished() or not isinstance(self.footing.first, c.Attack)
        )

    def is_a_trick(self) -> bool:
        """A long line in which the rules caught at one word: "I let it chew on my coat" is no meal."""
        r, odds, commands = self.r, self.odds, self.ruled.commands
        if (
            len(r.clause.words) < LONG
            or not (commands and r.lexicon.effects)
            or r.pool("hero", having="dying")
        ):
            return False
        if self.footing.is_addressed() or self._is_menace() or is_claim(self.ruled):
            return False
        stunt, doing = odds.acts["skill.stunt"], odds.intents["skill"] + odds.intents["freeform"]
        if stunt >= SURE and all(isinstance(one, c.Attack) and not one.weapon for one in commands):
            return odds.intents["attack"] < SURE
        if doing < A_RIVAL or not (self.footing.is_lost() or all(map(self._is_caught_at, commands))):
            return False
        baffled = odds.intents[odds.ranked[0]] < SURE_ENOUGH and not (r.clause.question or r.clause.speech)
        return baffled or max(stunt, 1000 - self._effects[improvising.NONE]) >= OVERRULE

    def _is_caught_at(self, command: c.Command) -> bool:
        match command:
            case c.Invoke(ability=ability):
                return all(one.ref.id != ability for one in self.r.pool("ability", having="known"))
            case c.Use(how=how):
                return (how != "any" or self.footing.is_unwritten(command)) and self.odds.intents[
                    "use"
                ] < SURE
            case c.Talk():
                return self.footing.is_idle() and not (
                    self.r.partner or self.r.clause.question or self.r.clause.speech
                )
        return isinstance(command, _CAUGHT_AT)

    def is_imposture(self) -> bool:
        """Posing as somebody lasts, where a lie is told once."""
        return improvising.is_cued(self.r, "disguise") and not (
            self.footing.is_addressed() or self.r.clause.speech
        )

    def _is_menace(self) -> bool:
        return any(isinstance(one, c.Sway) and one.by == "intimidate" for one in self.ruled.commands[-1:])

    def is_some_deed(self) -> bool:
        """A whole sentence of doing, which neither the rules nor the classifier can place, is still tried."""
        r, odds, words = self.r, self.odds, deeds.of(self.r).words
        if not r.lexicon.effects or not words[4:] or self.footing.is_addressed() or r.clause.speech:
            return False
        if self.footing.first == c.Hide() or (words[0] == "hide" and self.footing.is_lost()):
            return words[0] == "hide" and words[1] in r.lexicon.set("determiners")
        if (
            not (self.footing.is_lost() or self.footing.is_idle())
            or is_claim(self.ruled)
            or r.clause.question
        ):
            return False
        best, doing = odds.ranked[0], odds.intents["skill"] + odds.intents["freeform"]
        if best == "look" and words[0] in r.lexicon.set("handling") and not r.lexicon.verb(words):
            return True
        return (
            odds.intents[best] < SURE
            and doing >= A_RIVAL
            and best not in SPOKEN
            and (odds.intents[best] < A_RIVAL or fails(self.read(best)))
        )

    def _is_furnished(self) -> bool:
        """Whether it makes use of anything but a weapon."""
        found = props.named(self.r, deeds.of(self.r).words)
        return any(
            one.is_thing and not (one.real and {"weapon", "shoots"} & one.real.traits) for one in found
        )
