"""Talk has consequences: a ruling, from a menu set by the speaker's power, the place and the mood."""

from endless_gm.mechanics import actors, company, conversation, feelings, law, marks, places, speech
from endless_gm.mechanics.chronicle import record
from endless_gm.schema.facts import Fact, FactType
from endless_gm.schema.rulings import NOTHING, Menu, Option
from endless_gm.schema.society import Reaction
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_SHIFTS: dict[str, FactType] = {"warm": "Warmed", "cool": "Cooled"}
_WALK_MINUTES = 40


def _within_their_power(w: Draft, who: str, hero: str) -> list[Reaction]:
    made, here, rules = actors.definition(w, who), actors.place(w, who), w.rules.people.talk
    talk, annoyance = conversation.current(w, who, hero), feelings.mood(w, who, hero).annoyance
    room, annoyed = conversation.has_room(talk.consequences, rules.consequences), annoyance >= rules.annoyed
    selling = bool(made.sells) and not law.banned(w, who, hero, "service")
    keeps_door = law.keeper(w, here) == who and places.way_out(w, hero) is not None
    fond = feelings.attitude(w, who, hero) == "warm" and not annoyance
    rude = any(fact.type in ("Insulted", "LieCaught", "Intruded") for fact in w.facts)
    allowed: dict[Reaction, bool] = {
        "emote": True,
        "warm": conversation.has_room(talk.shifts, rules.shifts) and not (annoyed or rude),
        "cool": conversation.has_room(talk.shifts, rules.shifts),
        "remember": room and annoyance > 0,
        "watch": room and annoyance > 0 and not marks.has(w, who, "wary", hero, within=clock.DAY),
        "refuse_service": room and annoyed and selling,
        "close_early": room and annoyed and selling and here == made.place,
        "bar": room and annoyed and keeps_door,
        "walk_along": room and fond and made.wage is not None and not actors.is_follower(w, who),
    }
    own = made.persona.rulings if made.persona else None
    return [key for key, holds in allowed.items() if holds and (own is None or key in own)]


def _default(w: Draft, who: str, hero: str, said: Fact, options: list[Reaction]) -> str:
    """The engine acts only on a fresh insult, and does the most that the speaker can once they are furious."""
    annoyance, rules = feelings.mood(w, who, hero).annoyance, w.rules.people.talk
    if said.tags != ("insult",) or annoyance < rules.annoyed:
        return NOTHING
    wanted = ("bar", "refuse_service", "remember") if annoyance >= rules.furious else ("watch",)
    return next((one for one in wanted if one in options), NOTHING)


def rule(w: Draft, hero: str, said: Fact) -> None:
    who = said.targets[0]
    options = _within_their_power(w, who, hero)
    menu = Menu(
        "reaction",
        "reaction",
        who,
        tuple(map(Option, (NOTHING, *options))),
        _default(w, who, hero, said, options),
    )
    pick = w.rule_on(menu)
    if pick in (NOTHING, "emote"):
        if pick == "emote":
            record(w, "Emoted", who, tags=("aside",), cause=said.id)
        return
    conversation.spend(w, who, hero, real=pick not in _SHIFTS)
    if pick in _SHIFTS:
        record(w, _SHIFTS[pick], hero, who, secret=True, text=said.text, cause=said.id)
        return
    speech.say(w, who, hero, f"react.{pick}")
    _act(w, who, hero, pick, said)


def _act(w: Draft, who: str, hero: str, pick: str, said: Fact) -> None:
    def log(kind: FactType) -> None:
        record(w, kind, who, hero, text=said.text, cause=said.id)

    match pick:
        case "remember":
            record(w, "Grudge", hero, who, secret=True, text=said.text, cause=said.id)
        case "watch":
            marks.put(w, who, "wary", hero)
            log("Watching")
        case "walk_along":
            company.join(w, who, hero, minutes=_WALK_MINUTES)
        case _:
            law.ban(w, who, hero, "service", said.text)
            log(
                "ServiceRefused" if pick == "refuse_service" else "Barred" if pick == "bar" else "ClosedEarly"
            )
            if pick != "refuse_service" and law.keeper(w, actors.place(w, who)) == who:
                law.ban(w, who, hero, "door", said.text)
                places.put_out(w, hero)
