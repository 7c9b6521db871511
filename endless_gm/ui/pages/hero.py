"""The hero's own pages: the character sheet, the pack, trade, and what is at hand."""

from collections.abc import Callable
from functools import partial
from textwrap import shorten

from endless_gm.game.handles import Handle, carried, handles
from endless_gm.narration import grammar
from endless_gm.schema.view import Person, Talent, Thing, View
from endless_gm.ui.pages.page import Build, Button, Host, Page, Paint, Row, heading
from endless_gm.words import capitalised

_LONGEST_LEAD = 160


def _view(host: Host) -> View:
    assert host.screen.view
    return host.screen.view


def _likeness(host: Host, subject: Person | Thing | None) -> Paint | None:
    gallery = host.screen.style.gallery
    if isinstance(subject, Person):
        return lambda size: gallery.face(subject, size[0])
    return (lambda size: gallery.icon(subject, size[0])) if subject else None


def _name(thing: Thing) -> str:
    return capitalised(thing.noun.name) + f" × {thing.noun.count}" * (thing.noun.count > 1)


def _last_told(host: Host, *intents: str) -> str:
    turn = host.latest and host.latest.turn
    if not (turn and turn.intent in intents):
        return ""
    first, _, rest = turn.narration.partition("\n\n")
    told = shorten(first, _LONGEST_LEAD, placeholder="…")
    return told + " (There is more: press Esc to read it.)" * (len(rest) > _LONGEST_LEAD)


def _deeds(handle: Handle, play: Callable[[str], None]) -> list[Button]:
    return [Button(label, partial(play, line)) for label, line in handle.deeds]


def sheet(host: Host) -> Page:
    one = _view(host).sheet
    who, progress = one.person, one.progress

    def gauge(name: str, value: int, most: int, note: str = "") -> Row:
        return Row(name, note, side=f"{value} / {most}", gauge=(value, most))

    def talent(it: Talent, *buttons: Button) -> Row:
        return Row(it.name, it.description, buttons, f"{it.cost} vigour" * bool(it.cost))

    body = [
        Row(
            f"Level {progress.level} {who.role}",
            who.description,
            picture=_likeness(host, who),
            shape=(96, 96),
        ),
        gauge(
            "Health",
            who.hp,
            who.max_hp,
            capitalised(", ".join((*one.wounds, *(it.name for it in who.conditions)))),
        ),
        *[gauge("Vigour", *one.vigour)] * bool(one.vigour[1]),
        *(gauge(it.name, it.value, it.most, it.description) for it in one.meters),
        *([gauge("Experience", progress.xp, progress.next_at)] if progress.next_at else []),
    ]
    numbers = [
        heading("Stats"),
        *(Row(name, side=f"{value:+}") for name, value in one.stats),
        Row("Defence", side=str(one.defence)),
        heading("Skills"),
        *(Row(capitalised(name), side=f"{value:+}") for name, value in one.skills),
    ]
    talents = [
        *[heading("Choose one")] * bool(progress.lessons),
        *(
            talent(it, Button("Learn", partial(host.submit, f"Learn {it.name}"), tone="good"))
            for it in progress.lessons
        ),
        *[heading("Perks")] * bool(one.perks),
        *map(talent, one.perks),
        heading("Abilities"),
        *map(talent, one.abilities),
    ]
    return Page(
        who.noun.name, [body, numbers, talents], foot=[Button("Back", host.back)], width=1180, yields=True
    )


def pack(host: Host) -> Page:
    one = _view(host).sheet
    rows = [
        Row(
            _name(thing), "\n".join(filter(None, [capitalised(thing.detail), thing.description])),
            _deeds(carried(thing), host.submit), picture=_likeness(host, thing), shape=(44, 44),
        )
        for thing in one.things
    ]  # fmt: skip
    lead = _last_told(host, "equip", "use", "drop", "examine", "look") or f"You have {one.purse}."
    return Page("Pack", [rows], lead, [Button("Back", host.back)], 900, yields=True)


class Trade:
    def __init__(self, merchant: str = "") -> None:
        self._merchant = merchant

    def __call__(self, host: Host) -> Page:
        stalls, back, purse = (
            host.latest.stalls if host.latest else (),
            Button("Back", host.back),
            _view(host).sheet,
        )
        if not stalls:
            return Page(
                "Trade", lead="Nobody here will trade with you just now.", foot=[back], width=560, yields=True
            )
        stall = next((one for one in stalls if one.merchant.id == self._merchant), stalls[0])
        who = grammar.definite(stall.merchant.noun)

        def row(thing: Thing, price: int, label: str, line: str) -> Row:
            dear = label == "Buy" and price > purse.coins
            button = Button(
                f"{label} for {price}", partial(host.submit, line), tone="faded" if dear else "text"
            )
            note = " · ".join(filter(None, ["More than you have" * dear, capitalised(thing.detail)]))
            return Row(_name(thing), note, [button], picture=_likeness(host, thing))

        wares = [row(it, price, "Buy", f"Buy one {it.noun.name} from {who}") for it, price in stall.wares]
        offers = [
            row(it, price, "Sell", f"Sell one {it.noun.name} to {who}") for it, price in stall.offers if price
        ]
        others = [
            Button(
                f"Trade with {grammar.definite(one.merchant.noun)}",
                partial(setattr, self, "_merchant", one.merchant.id),
            )
            for one in stalls
            if one is not stall
        ]
        columns = [[heading("For sale"), *wares], [heading(f"Yours: {purse.purse}"), *offers]]
        foot = [Button("Haggle", partial(host.submit, f"Haggle with {who}")), *others, back]
        lead = _last_told(host, "trade", "buy", "sell", "persuade") or capitalised(
            f"{stall.merchant.role}, {stall.merchant.attitude}."
        )
        return Page(capitalised(stall.merchant.noun.name), columns, lead, foot, yields=True)


def _handled(host: Host, handle: Handle) -> list[Button]:
    """Trade opens its page, and the rest are played."""
    who = handle.subject.id if handle.subject else ""
    return [
        Button(one.label, partial(host.show, Trade(who))) if one.label == "Trade" else one
        for one in _deeds(handle, host.act)
    ]


def here(host: Host) -> Page:
    view = _view(host)
    rows = [
        Row(capitalised(one.names[0]), one.about, _handled(host, one), picture=_likeness(host, one.subject))
        for one in handles(view)
        if one.subject not in view.sheet.things
    ]
    return Page(view.scene.name, [rows], foot=[Button("Back", host.back)], width=720, yields=True)


def about(handle: Handle) -> Build:
    def build(host: Host) -> Page:
        told = handle.subject.description if handle.subject else ""
        rows = [Row(handle.about, told, picture=_likeness(host, handle.subject), shape=(96, 96))] * bool(told)
        return Page(
            capitalised(handle.names[0]),
            [rows],
            foot=[*_handled(host, handle), Button("Back", host.back)],
            width=560,
            yields=True,
        )

    return build
