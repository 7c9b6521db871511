"""Settles between the rules' reading of a line and the classifier's. The rules keep whatever is exact."""

from dataclasses import dataclass, replace

from endless_gm.intent import deeds, improvising, props, rereading, written
from endless_gm.intent.names import Unsure
from endless_gm.intent.reading import Reading, Refuse, Step
from endless_gm.intent.weighing import Odds
from endless_gm.schema import commands as c
from endless_gm.schema.routing import Question, Routed, Where
from endless_gm.words import stem

# All odds are in thousandths.
_BEYOND_DOUBT, _OVERRULE, _SURE_ENOUGH, _A_RIVAL, _AN_ALTERNATIVE = 750, 500, 420, 270, 15
_AN_EFFECT, _A_PLAIN_EFFECT, _A_CLAIM = 500, 800, 600
_CERTAIN, _SURE, _A_SUSPICION = 900, 600, 120
_TERSE, _LONG = 4, 6  # words

_EXACT = (
    c.Ready, c.Help, c.Work, c.Steer, c.SeekWork, c.Discover, c.Order, c.Dismiss, c.Learn, c.Plead, c.Enrol,
    c.SingleOut, c.Recruit, c.HoldOn, c.SeekHealing, c.Harvest, c.Disarm, c.Bind, c.Tend, c.SizeUp,
    c.Burgle, c.Case, c.Eavesdrop, c.SeekFight,
)  # fmt: skip
_LINKS = (c.Travel, c.Equip, c.Rest, c.Buy, c.Sell, c.Use, c.Take, c.Give, c.Search, c.Attempt)
_CAUGHT_AT = (c.Drop, c.Guard, c.Look, c.Search, c.Work, c.Rest, c.Emote, c.Take, c.Equip)
_NOT_FOUND = (
    "no_such_thing", "not_owned", "not_a_foe", "no_such_place", "no_such_person", "unknown_ability", "keep_money",
    "nobody", "no_target", "no_light", "no_food", "no_exit", "not_there", "claim", "already_open", "no_merchant",
)  # fmt: skip
_LOST = ("ask.unclear", "ask.what", "ask.where", "ask.conditional", "ask.meant")
_PEACEABLE = ("talk", "persuade", "meta", "rest", "travel", "look")  # what a line that refrains may yet be
_SPOKEN: tuple[c.Intent, ...] = ("talk", "persuade", "trade", "give")
_DOING = ("skill", "freeform", "use", "attack", "drop")
_AT_HAND: tuple[Where, ...] = ("carried", "ground", "stock", "theirs", "feature", "present")
_COSTLY = ("persuade.intimidate", "persuade.deceive")  # held against the hero, so never guessed lightly
_CLAIMS = ("freeform.claim", "meta.narrator")
_WORDS_ONLY = ("talk", "persuade", "meta", "status")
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
class Judge:
    r: Reading  # the whole line as one clause
    ruled: Routed
    odds: Odds

    def __post_init__(self) -> None:
        self._effects = improvising.effects(self.r, self.odds.effects)
        self._first = next(iter(self.ruled.commands), None)

    def verdict(self) -> Routed:
        ruled, odds = self.ruled, self.odds
        best, second = odds.ranked[:2]
        share, act = odds.intents[best], odds.act(best)
        if self._is_a_chain() or self._is_an_idiom():
            return ruled
        if self._is_a_trick():
            return self._claim(conversing=False) or self._improvised(*self._effect())
        if self._is_exact(share) or (self._is_addressed() and (best not in _SPOKEN or share < _OVERRULE)):
            return ruled
        conversing = bool(self.r.partner) and isinstance(self._first, c.Talk)
        if self._is_a_question_for_them(best):
            return ruled
        if claimed := self._claim(conversing=conversing):
            return claimed
        if best in _SPOKEN and self._is_imposture():
            return replace(self._improvised("disguise"), intent="persuade")
        if self._is_improvised():
            return self._improvised(*self._effect())
        if self._is_unread():
            return self._or_rival(self.read(best), second)
        if self._is_some_deed():
            return self._improvised(*self._effect())
        if best == ruled.intent:
            return self._mended() if self.is_lost() else self._refined(act)
        solid = not (self.is_lost() or self._is_idle())
        if share < (_CERTAIN if solid and conversing else _OVERRULE if solid else 0):
            return ruled
        if solid and (odds.intents[ruled.intent] >= _A_RIVAL or act == "skill.stunt"):
            return ruled
        # What the rules have found to be a claim stays refused, whatever kind of act it was dressed as.
        if _is_claim(ruled) and best not in _WORDS_ONLY and not self.r.pool("present", having="hostile"):
            return replace(ruled, intent=best) if share >= _OVERRULE else ruled
        other = self.read(best)
        if self.is_lost() and self._is_terse() and best not in _WORDS_ONLY:
            return (
                replace(ruled, intent=best)
                if share >= _BEYOND_DOUBT and _fails(other)
                else other
                if share >= _BEYOND_DOUBT
                else ruled
            )
        asked = self.r.clause.question and isinstance(self._first, c.Talk)
        if (
            asked
            and any(isinstance(one, c.Buy) for one in other.commands)
            and not self.r.says("cue.own", self.r.clause.words)
        ):
            return ruled  # a question about something else never spends money
        if _fails(other) and (self._is_addressed() or asked or (solid and share < _BEYOND_DOUBT)):
            return ruled
        if _fails(other) and isinstance(self._first, c.Emote) and len(self.r.clause.words) >= _LONG:
            return self._improvised(*self._effect())
        return self._or_rival(other, second)

    def _is_a_chain(self) -> bool:
        """Several plain acts in order. The classifier would keep one of them, and lose the rest."""
        commands = self.ruled.commands
        plain = [
            isinstance(one, _LINKS) and not (_is_vague(one) or self._is_unwritten(one)) for one in commands
        ]
        unknown_way = isinstance(self._first, c.Claim) and self._first.reason == "no_such_place"
        going = self.r.clause.words[:1] == ("go",) or self.r.clause.words[:2] == ("i", "go")
        if isinstance(self._first, c.Use) and self._first.how == "light" and commands[1:]:
            return isinstance(commands[1], c.Travel | c.Claim | c.Look | c.Search)
        if unknown_way:
            return going and self.odds.ranked[0] == "rest"
        return (
            len(set(map(type, commands))) > 1
            and all(plain[:2])
            and (any(isinstance(one, c.Travel) for one in commands) or isinstance(self._first, c.Take))
        )

    def _is_an_idiom(self) -> bool:
        """A long phrase that the rules know was not caught at by chance."""
        verb = self.r.lexicon.verb(self.r.clause.words)
        guarding = self._first == c.Guard() and verb is not None and len(verb.said) >= _TERSE
        return guarding or isinstance(self._first, c.Improvise)

    def _is_a_question_for_them(self, best: c.Intent) -> bool:
        """A question to somebody rolls no dice, and leaves the story only if it is about the player or the game."""
        r, first, words = self.r, self._first, (*self.r.clause.words, *self.r.clause.speech)
        if not (r.clause.question and isinstance(first, c.Talk)):
            return False
        if best == "persuade":
            return not (r.says("please", words) or r.says("cue.request", words) or r.mentions_money)
        if best == "look":
            return bool(r.partner) and bool(
                first.topics or r.says("cue.you", words) or r.says("please", words)
            )
        return best == "meta" and bool(
            first.topics or not (r.says("cue.own", words) or r.says("cue.table", words))
        )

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
        if authored and _is_claim(self.ruled):
            return self.ruled
        least = _CERTAIN if conversing else _A_CLAIM
        if (tempting or authored) and not (self._is_addressed() or r.clause.question):
            least = _A_CLAIM if conversing else _A_SUSPICION
        if share < least:
            return None
        intent: c.Intent = "meta" if label == "meta.narrator" else "freeform"
        if self.odds.intents[self.odds.ranked[0]] >= _OVERRULE:
            intent = self.odds.ranked[0]
        return (
            replace(self.ruled, intent=intent)
            if _is_claim(self.ruled) and not self.ruled.commands[1:]
            else Routed(intent, (rereading.claim(r, label),))
        )

    def _mended(self) -> Routed:
        """The rules may have tripped on words that come after the real object: "I draw my knife, just so he sees"."""
        first, words = self._first, self.r.clause.words
        other = self.read(self.ruled.intent)
        if _fails(other) or not other.mentioned or self._is_terse():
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
        if self.odds.intents[chosen.intent] >= _SURE_ENOUGH or self.odds.intents[second] < _A_RIVAL:
            return chosen
        rival = self.ruled if second == self.ruled.intent and not self.is_lost() else self.read(second)
        doubtful = any(_fails(one) or _is_claim(one) or one.question for one in (chosen, rival))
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
            and self.odds.acts[act] < _BEYOND_DOUBT
            and not self.r.pool("present", having="hostile")
        ):
            act = "persuade.persuade"
        if act in ("skill.stunt", "freeform.act"):
            return replace(
                self._improvised(*(self._effect() if intent == "skill" else [improvising.HARMLESS])),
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
        first, sure = self._first, self.odds.acts[act] >= _OVERRULE
        plain = isinstance(first, c.Talk) and first.manner == "tell" and not (first.topics or first.private)
        aimed = act != "talk.insult" or self.r.says("cue.you", self.r.clause.words)
        if (
            plain
            and aimed
            and self.odds.acts[act] >= _BEYOND_DOUBT
            and act not in ("talk.tell", "talk.ask")
            and not self.ruled.commands[1:]
        ):
            return self.read("talk")
        if isinstance(first, c.Emote) and act == "freeform.act" and len(deeds.of(self.r).words) > 3:
            told = self._improvised(improvising.HARMLESS)
            restated = (
                isinstance(deed := next(iter(told.commands), None), c.Improvise) and deed.deed.count(" ") > 1
            )
            return told if restated and first.kind != "wash" and not self.ruled.commands[1:] else self.ruled
        return (
            self.read("meta")
            if self.ruled.aside in ("help", "pause") and sure and self.r.clause.words[3:]
            else self.ruled
        )

    def _is_exact(self, share: int) -> bool:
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
            (first == c.Emote("hold") and (share < _OVERRULE or self.odds.ranked[0] not in _PEACEABLE))
            or r.pool("hero", having="dying")
            or r.pool("present", having="arresting")
        ):
            return True
        if self.ruled.aside and self.ruled.aside not in _BROAD_ASIDES:
            return True
        if isinstance(first, c.Talk) and r.says("cue.sympathy", (*r.clause.words, *r.clause.speech)):
            return True
        if isinstance(first, c.Talk) and (first.private or (first.manner == "recall" and r.partner)):
            return True
        vague = (bool(self.ruled.aside) or isinstance(first, c.Emote)) and share >= _BEYOND_DOUBT
        vague = vague and self.odds.ranked[0] != self.ruled.intent
        return self._is_terse() and not (
            vague or self.is_lost() or self._is_idle() or self._is_mere_handling()
        )

    def _is_terse(self) -> bool:
        clause = self.r.clause
        return (
            len(clause.words) <= _TERSE
            and not clause.speech
            and self.r.lexicon.verb(clause.words) is not None
        )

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
        """The rules took it for speech, or a look, only because it opens with no verb of theirs."""
        verb = self.r.lexicon.verb(self.r.clause.words)
        spoken = isinstance(self._first, c.Talk) and self._first.manner in _IDLE_TALK
        if isinstance(self._first, c.Look | c.Search) and verb is None and self.r.clause.words[2:]:
            return True
        return spoken and (verb is None or verb.act in ("remark", "want") or verb.act.startswith("aside"))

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

    def _effect(self) -> list[str]:
        return improvising.likeliest(self._effects)

    def _is_improvised(self) -> bool:
        r, effect = self.r, self._effect()[0]
        share = 1000 - self._effects[improvising.NONE]
        if (
            not r.lexicon.effects
            or self._is_addressed()
            or (effect == improvising.HARMLESS and not self._is_mere_handling() and not self.is_lost())
        ):
            return False
        best = self.odds.ranked[0]
        if (
            best not in _DOING
            and self.odds.intents[best] >= _OVERRULE
            and not self.r.clause.words.count("and")
        ):
            return False
        if self.is_lost() or self._is_mere_handling():
            doing = sum(self.odds.intents[one] for one in _DOING)
            return share >= _AN_EFFECT or (
                share >= _A_RIVAL and doing >= _BEYOND_DOUBT and self._is_furnished()
            )
        last = self.ruled.commands[-1] if self.ruled.commands else None
        if (isinstance(last, c.Attack) and last.weapon) or self._is_menace():
            return False
        written = (c.Use, c.Attempt, c.Invoke, c.Buy, c.Sell, c.Steal)
        if any(isinstance(one, written) and not _is_vague(one) for one in self.ruled.commands[-1:]):
            return False
        return share >= _A_PLAIN_EFFECT and (self._is_furnished() or not isinstance(self._first, c.Attack))

    def _is_a_trick(self) -> bool:
        """A long line in which the rules caught at one word: "I let it chew on my coat" is no meal."""
        r, odds, commands = self.r, self.odds, self.ruled.commands
        if (
            len(r.clause.words) < _LONG
            or not (commands and r.lexicon.effects)
            or r.pool("hero", having="dying")
        ):
            return False
        if self._is_addressed() or self._is_menace() or _is_claim(self.ruled):
            return False
        stunt, doing = odds.acts["skill.stunt"], odds.intents["skill"] + odds.intents["freeform"]
        if stunt >= _SURE and all(isinstance(one, c.Attack) and not one.weapon for one in commands):
            return odds.intents["attack"] < _SURE
        if doing < _A_RIVAL or not (self.is_lost() or all(map(self._is_caught_at, commands))):
            return False
        baffled = odds.intents[odds.ranked[0]] < _SURE_ENOUGH and not (r.clause.question or r.clause.speech)
        return baffled or max(stunt, 1000 - self._effects[improvising.NONE]) >= _OVERRULE

    def _is_caught_at(self, command: c.Command) -> bool:
        match command:
            case c.Invoke(ability=ability):
                return all(one.ref.id != ability for one in self.r.pool("ability", having="known"))
            case c.Use(how=how):
                return (how != "any" or self._is_unwritten(command)) and self.odds.intents["use"] < _SURE
            case c.Talk():
                return self._is_idle() and not (
                    self.r.partner or self.r.clause.question or self.r.clause.speech
                )
        return isinstance(command, _CAUGHT_AT)

    def _is_imposture(self) -> bool:
        """Posing as somebody lasts, where a lie is told once."""
        return improvising.is_cued(self.r, "disguise") and not (self._is_addressed() or self.r.clause.speech)

    def _is_menace(self) -> bool:
        return any(isinstance(one, c.Sway) and one.by == "intimidate" for one in self.ruled.commands[-1:])

    def _is_some_deed(self) -> bool:
        """A whole sentence of doing, which neither the rules nor the classifier can place, is still tried."""
        r, odds, words = self.r, self.odds, deeds.of(self.r).words
        if not r.lexicon.effects or not words[4:] or self._is_addressed() or r.clause.speech:
            return False
        if self._first == c.Hide():
            return words[0] == "hide" and words[1] in r.lexicon.set("determiners")
        if not (self.is_lost() or self._is_idle()) or _is_claim(self.ruled) or r.clause.question:
            return False
        best, doing = odds.ranked[0], odds.intents["skill"] + odds.intents["freeform"]
        if best == "look" and words[0] in r.lexicon.set("handling") and not r.lexicon.verb(words):
            return True
        return (
            odds.intents[best] < _SURE
            and doing >= _A_RIVAL
            and best not in _SPOKEN
            and (odds.intents[best] < _A_RIVAL or _fails(self.read(best)))
        )

    def _is_furnished(self) -> bool:
        """Whether it makes use of anything but a weapon."""
        found = props.named(self.r, deeds.of(self.r).words)
        return any(
            one.is_thing and not (one.real and {"weapon", "shoots"} & one.real.traits) for one in found
        )

    def _improvised(self, effect: str, *rivals: str) -> Routed:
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


def _is_vague(command: c.Command) -> bool:
    """A thing used on nothing in particular."""
    return (
        isinstance(command, c.Use)
        and command.how == "any"
        and (command.on is None or command.on.kind == "actor")
    )


def _is_claim(routed: Routed) -> bool:
    return any(isinstance(one, c.Claim) and one.reason.startswith("claim") for one in routed.commands)


def _fails(routed: Routed) -> bool:
    first = next(iter(routed.commands), None)
    lost = routed.question is not None and routed.question.line.key in _LOST
    return lost or (isinstance(first, c.Claim) and not first.reason.startswith("claim"))
