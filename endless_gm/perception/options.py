"""What the hero might do next, best first. The engine's own checks decide which are shown."""

from collections.abc import Iterator

from endless_gm.mechanics import (
    actors,
    conversation,
    errands,
    factions,
    feelings,
    fights,
    goals,
    growth,
    health,
    inventory,
    land,
    law,
    marks,
    memories,
    outlook,
    places,
    prices,
    residents,
    scripts,
    speech,
    wounds,
)
from endless_gm.perception import affairs, fight_options, nouns
from endless_gm.perception.suggesting import Option, remedies, say
from endless_gm.perception.surroundings import subjects
from endless_gm.schema import commands as c
from endless_gm.schema.facts import Goods
from endless_gm.schema.living import Resident, Trouble, Workplace
from endless_gm.schema.records import Actor, Arrest, Hero, Item, Quest
from endless_gm.schema.view import Noun
from endless_gm.world import clock
from endless_gm.world.draft import Draft

_TOPICS_AT_ONCE = 2
_BRIBE = 6


def _item(w: Draft, item: Item) -> Noun:
    return nouns.item(w, Goods(item.definition))


def options(w: Draft, partner: str | None) -> list[list[Option]]:
    """Groups of options. A few are taken from each in turn, so that talk never crowds out the way on."""
    hero = actors.hero(w)
    if not w.get(Actor, hero).conscious:
        return [list(fight_options.dying(w, hero))]
    if fights.foes(w, hero):
        return [list(fight_options.in_fight(w, hero))]
    if arrest := w.find(Arrest, hero):
        return [list(_pleas(w, hero, arrest.officer))]
    if fights.threats(w, hero):
        sneaking = [list(_poking(w, hero)), list(_ways(w, hero))] if actors.is_hidden(w, hero) else []
        return [list(fight_options.before_fight(w, hero)), *sneaking]
    people = [one.id for one in actors.company(w, hero) if actors.speaks(w, one.id)]
    talk = list(_talk(w, hero, partner)) if partner in people and partner else []
    return [
        list(_pressing(w, hero, people)),
        list(_lessons(w, hero)),
        *_errands(w, hero),
        list(_leads(w, hero))[:1],
        talk[:1],
        talk[1:],
        list(_approaches(w, hero, [one for one in people if one != partner])),
        list(_poking(w, hero)),
        list(_ways(w, hero)),
        list(_living(w, hero)),
    ]


def _pressing(w: Draft, hero: str, people: list[str]) -> Iterator[Option]:
    carried = inventory.held(w, hero)
    for item in carried:
        for one in people:
            persona = actors.definition(w, one).persona
            asked = marks.has(w, one, "raised", hero, "goal", goals.wanting(w, one, item.definition) or "")
            if asked or (
                persona
                and scripts.is_ready(w, hero, persona.wants.get(item.definition), one, item.definition)
            ):
                yield say("give", item=_item(w, item), target=nouns.actor(w, one)), c.Give(one, item.id)
        if places.is_dark(w, hero):
            yield say("light", item=_item(w, item)), c.Use(item.id, how="light")
        if item.state == "loose" and inventory.is_upgrade(w, item):
            yield say("equip", item=_item(w, item)), c.Equip(item.id)
        if w.item(item.definition).text and not marks.has(w, hero, "examined", item.definition):
            yield say("read", item=_item(w, item)), c.Look(c.Ref("item", item.id))
    if len(lying := places.lying(w, hero)) > 1:
        yield say("take_all"), c.Take()
    for item in lying[:_TOPICS_AT_ONCE]:
        yield (
            say("take", item=nouns.item(w, Goods(item.definition, item.count))),
            c.Take(c.Ref("item", item.id)),
        )
    for body in actors.around(w, hero):
        if fights.is_at_mercy(w, body.id, hero):
            yield say("loot", target=nouns.actor(w, body.id)), c.Take(c.Ref("actor", body.id))
            yield say("harvest", target=nouns.actor(w, body.id)), c.Harvest(body.id)
    if mark := residents.cased(w, hero):
        yield say("burgle", target=nouns.actor(w, mark)), c.Burgle(mark)
    yield say("disarm"), c.Disarm()
    yield from remedies(w, hero)
    if wounds.of(w, hero):
        yield say("healer"), c.SeekHealing()
        if places.here(w, hero).beds:
            yield say("sleep"), c.Rest("sleep")
    if 3 * health.missing(w, hero) >= w.get(Actor, hero).max_hp:
        yield say("rest"), c.Rest("rest")


def _errands(w: Draft, hero: str) -> list[list[Option]]:
    """The latest trouble's ways stand side by side for as long as the hero is on the spot, since they are a choice."""
    near = [one for one in affairs.at_hand(w, hero) if one.near]
    fresh = [one for one in near if one.command.trouble == near[0].command.trouble]
    listed: list[Option] = [
        (say("plain", one.label), one.command) for one in sorted(fresh, key=lambda one: not one.here)
    ]
    asker = w.get(Trouble, fresh[0].command.trouble).asker if fresh else ""
    pressing = any(one.here for one in fresh) or any(one.id == asker for one in actors.company(w, hero))
    return [[one] for one in listed] if pressing else [listed]


def _leads(w: Draft, hero: str) -> Iterator[Option]:
    """The places that the journal's open notes name, the latest matter first."""
    here = actors.place(w, hero)
    known = [key for key in land.around(w, land.cell(w, here)) if places.knows(w, hero, key)]
    for quest in w.where(Quest, "status", "open")[::-1]:
        note = quest.note.lower()
        named = sorted((note.find(land.called(w, key).lower()), key) for key in known)
        leads = [key for at, key in named if at >= 0]
        if leads and here not in leads:
            yield say("go", subject=nouns.place(w, leads[0])), c.Travel(leads[0])


def _living(w: Draft, hero: str) -> Iterator[Option]:
    here, town = actors.place(w, hero), land.town_of(w, actors.place(w, hero))
    if town and town.centre == here:
        if errands.has_standing(w, hero, town) and town.focus_until <= clock.now(w):
            for aim in filter(None, (w.rules.world.tasks[key].aim for key in outlook.wanted(w, town)[:1])):
                yield say("steer", w.rules.world.aims[aim].name), c.Steer(aim)
        if errands.unasked(w, hero):
            yield say("seek_work"), c.SeekWork()
        return
    kinds = {one.kind for one in w.where(Workplace, "place", here) if one.size}
    for key, task in w.rules.world.tasks.items():
        if task.at in kinds and task.verbs and task.wage and task.yields:
            yield say("plain", task.label), c.Work(key)


def _pleas(w: Draft, hero: str, officer: str) -> Iterator[Option]:
    target, fine = nouns.actor(w, officer), law.fine(w, officer, hero)
    bribe = -(-fine * w.rules.people.law.bribe_percent // 100)
    yield say("pay_fine", nouns.money(w, fine)), c.Plead("pay")
    yield say("apologise", target=target), c.Plead("apologise")
    yield say("bribe", nouns.money(w, bribe), target=target), c.Plead("bribe", bribe)
    yield say("deny"), c.Plead("deny")
    yield say("source"), c.Talk(officer, "source")
    yield say("flee"), c.Flee()
    yield say("yield"), c.Yield()


def _lessons(w: Draft, hero: str) -> Iterator[Option]:
    for key, name in list(growth.lessons(w, hero).items())[:_TOPICS_AT_ONCE]:
        yield say("learn", name), c.Learn(key)


def _talk(w: Draft, hero: str, partner: str) -> Iterator[Option]:
    target = nouns.actor(w, partner)
    if feelings.regard(w, partner, hero) <= w.rules.people.feelings.cold:
        yield say("apologise", target=target), c.Talk(partner, "apologise")
    if feelings.attitude(w, partner, hero) == "shunning":
        return
    talk = conversation.current(w, partner, hero)
    news = memories.knows(w, partner, talk.story)
    if news and news.hops and not marks.has(w, hero, "traced", partner, news.story):
        yield say("source"), c.Talk(partner, "source")
    if speech.dodged(w, partner, hero):
        yield say("persuade", target=target), c.Sway(partner)
        yield say("bribe", nouns.money(w, _BRIBE), target=target), c.Sway(partner, "bribe", coins=_BRIBE)
    if marks.has(w, partner, "showed", hero, within=w.rules.minutes["wait"]):
        owned = {item.definition for item in inventory.held(w, hero)}
        for item in [one for one in inventory.stock(w, partner) if one.definition not in owned][
            :_TOPICS_AT_ONCE
        ]:
            price = nouns.money(w, prices.asking(w, partner, hero, item.definition))
            yield say("buy", price, item=_item(w, item)), c.Buy(item.id)
        yield say("haggle", target=target), c.Haggle(partner)
    for subject in [one for one in subjects(w, hero, partner) if one.fresh][:_TOPICS_AT_ONCE]:
        yield say("ask", subject.label, target=target), c.Talk(partner, "ask", (subject.id,))
    if not marks.has(w, partner, "showed", hero):
        yield say("browse", target=target), c.Browse(partner)
    yield from _getting_acquainted(w, hero, partner)


def _getting_acquainted(w: Draft, hero: str, partner: str) -> Iterator[Option]:
    made, target = actors.definition(w, partner), nouns.actor(w, partner)
    if any(
        one.fresh and not marks.has(w, partner, "shared", hero, one.story) and one.hops
        for one in memories.held_by(w, partner)
    ):
        yield say("news", target=target), c.Talk(partner, "news")
    for_hire = not (actors.is_follower(w, partner) or w.find(Resident, partner))  # a resident must be asked
    if made.wage and for_hire and made.wage <= w.get(Actor, hero).coins:
        yield say("hire", nouns.money(w, made.wage), target=target), c.Recruit(partner, paid=True)
    if made.faction and not factions.rank(w, made.faction, hero):
        faction = w.module.factions[made.faction]
        if factions.standing(w, made.faction, hero).merit >= faction.ranks[0].merit:
            yield say("enrol", faction.name), c.Enrol(made.faction)
    life = made.persona.life if made.persona else {}
    for theme in w.module.words["easy_subjects"]:
        if theme in life and not marks.has(w, partner, "spoke_of", hero, theme):
            yield say("life", theme, target=target), c.Talk(partner, "ask")
            return


def _approaches(w: Draft, hero: str, people: list[str]) -> Iterator[Option]:
    for one in sorted(people, key=lambda one: marks.has(w, hero, "met", one)):
        fresh = [subject for subject in subjects(w, hero, one) if subject.fresh]
        if not marks.has(w, hero, "met", one):
            yield say("greet", target=nouns.actor(w, one)), c.Talk(one)
        elif fresh and feelings.attitude(w, one, hero) != "shunning":
            yield say("ask", fresh[0].label, target=nouns.actor(w, one)), c.Talk(one, "ask", (fresh[0].id,))
    if places.here(w, hero).crowd:
        yield say("crowd"), c.SingleOut()


def _poking(w: Draft, hero: str) -> Iterator[Option]:
    unseen: list[Option] = []
    doors = {way.door for way in places.exits(w, hero).values()}
    for key, feature in places.features(w, hero).items():
        ref, mark = c.Ref("feature", key), places.feature_key(w, hero, key)
        noun = nouns.subject(w, ref, actors.place(w, hero))
        for item in inventory.held(w, hero):
            if scripts.is_ready(w, hero, feature.uses.get(item.definition), mark, item.definition):
                yield say("use_on", item=_item(w, item), subject=noun), c.Use(item.id, ref)
        if not (marks.has(w, hero, "examined", mark) or marks.has(w, hero, "noticed", mark)):
            # What the story has just brought to light, or stands in the way, comes before the furniture.
            telling = key in doors or bool(feature.when.flags)
            unseen.insert(0 if telling else len(unseen), (say("examine", subject=noun), c.Look(ref)))
            continue
        if places.unsearched(w, hero, key):
            yield say("search", subject=noun), c.Search(ref)
        if scripts.is_ready(w, hero, feature.uses.get("hands"), mark, "hands"):
            yield say("try", subject=noun), c.Use(None, ref)
        for feat in feature.feats:
            yield say(f"feat.{feat}", subject=noun), c.Attempt(feat, key)
    yield from unseen
    if places.secrets(w, actors.place(w, hero)) and not unseen:
        yield say("search_here"), c.Search()


def _ways(w: Draft, hero: str) -> Iterator[Option]:
    came_from = w.get(Hero, hero).came_from
    for to in sorted(places.exits(w, hero), key=lambda to: (marks.has(w, hero, "saw", to), to == came_from)):
        if not places.is_disused(w, hero, actors.place(w, hero), to):
            yield say("go", subject=nouns.place(w, to)), c.Travel(to)
