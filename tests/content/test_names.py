"""Everything in the module answers to the name that the game shows for it."""

from tabletop import facts, kinds

from endless_gm.mechanics.dungeons import with_dungeons


def test_every_exit_feature_and_person(inn, fantasy):
    inn.play("/set hp 9999", "/grant lamp", "light the lamp")
    for key, place in with_dungeons(fantasy, 1).places.items():
        inn.play(f"/goto {key}")
        for foe in [one for one in inn.game.view().scene.people if one.hostile]:
            inn.play(f"/kill {foe.id}")
        scene, turn = inn.game.view().scene, inn.last.turn
        lines = [(f"go to {way.name}", "Moved", way.id) for way in scene.ways if way.open]
        lines += [
            (place.exits[way.id].direction, "Moved", way.id)
            for way in scene.ways
            if way.open and way.id in place.exits
        ]
        lines += [(f"examine the {one.name}", "Examined", one.id) for one in scene.features]
        lines += [
            (f"talk to {one.noun.name}", "Addressed", None)
            for one in scene.people
            if one.alive and one.speaks
        ]
        for line, kind, subject in lines:
            done = facts(inn.play(line), kind)
            assert done, (key, line, inn.last.narration)
            assert subject is None or done[0]["subjects"][0]["id"] == subject, (key, line)
            assert inn.play("/undo").turn == turn


def test_every_item_among_all_the_others(inn, fantasy):
    inn.play(*(f"/grant {key}" for key in fantasy.items))
    for key, item in fantasy.items.items():
        for verb, kind in (("examine", "Examined"), ("drop", "ItemDropped"), ("take", "ItemTaken")):
            turn = inn.play(f"{verb} the {item.name}")
            assert kind in kinds(turn), (turn.input, turn.narration)
            assert facts(turn, kind)[0]["goods"][0]["definition"] == key, turn.input
