"""Everything in the module answers to the name that the game shows for it."""

from endless_gm.engine.resolve import resolve
from endless_gm.mechanics.dungeons import with_dungeons
from endless_gm.schema import commands as c


def named(routed):
    """The one command's kind, and all that it names."""
    (command,) = routed.commands
    return {type(command), *(getattr(one, "id", one) for one in vars(command).values())}


def test_every_exit_feature_person_and_written_use(inn, fantasy):
    places = with_dungeons(fantasy, 1).places
    tools = {tool for place in places.values() for one in place.features.values() for tool in one.uses} - {
        "hands"
    }
    inn.play("/set hp 9999", "/grant lamp", "light the lamp", *(f"/grant {tool}" for tool in sorted(tools)))
    for key, place in places.items():
        inn.play(f"/goto {key}")
        for foe in [one for one in inn.game.view().scene.people if one.hostile]:
            inn.play(f"/kill {foe.id}")
        scene, read = inn.game.view().scene, inn.reader()
        ways = [way for way in scene.ways if way.open]
        lines = [(f"go to {way.name}", way.id) for way in ways]
        lines += [(place.exits[way.id].direction, way.id) for way in ways if way.id in place.exits]
        for line, to in lines:
            assert to in named(read(line)), (key, line)
        for one in scene.features:
            if one.id not in tools:  # or else the one in hand is meant
                assert {c.Look, one.id} <= named(read(f"examine the {one.name}")), (key, one.name)
            written = place.features[one.id]
            for tool in set(written.uses) & tools:
                line = f"use the {fantasy.items[tool].name} on the {one.name}"
                assert {c.Use, one.id} <= named(read(line)), (key, line)
        for one in (one for one in scene.people if one.alive and one.speaks):
            (talk,) = read(f"talk to {one.noun.name}").commands
            assert talk.to in [other.id for other in scene.people if other.noun.name == one.noun.name], key


def test_every_item_among_all_the_others(inn, fantasy):
    world = inn.story.world
    for key in fantasy.items:
        world.apply(resolve(world, [c.Grant(key)]).changes)
    for verbs in ({"examine": "Examined", "drop": "ItemDropped"}, {"take": "ItemTaken"}):
        read = inn.reader()
        for key, item in fantasy.items.items():
            for verb, kind in verbs.items():
                done = resolve(world, read(f"{verb} the {item.name}").commands).facts
                assert [one.goods[0].definition for one in done if one.type == kind] == [key], (verb, key)
        inn.play("drop all")
