"""Routines, crowds, hirelings, bonds, factions and several heroes."""

from tabletop import blows, facts, kinds, refusal


def followers(game):
    return [one["name"] for one in game.last.state["present"] if one["follower"]]


def test_the_town_has_twenty_named_people_in_four_factions(fantasy):
    named = [one for one in fantasy.actors.values() if one.place and one.persona]
    assert len({one.persona.voice for one in named}) == len(named) >= 20
    assert {one.faction for one in named} - {None} == set(fantasy.factions)
    assert all(one.ties and any(topic.secret for topic in one.persona.topics.values()) for one in named)


def test_people_keep_their_hours(inn, fantasy):
    key, stop = next(
        (key, stop)
        for key, one in fantasy.actors.items()
        for stop in one.routine
        if stop.at == "inn" and one.controller == "schedule"
    )
    assert not inn.people(key)
    inn.play(f"/advance {stop.hours[0] - 7}h")
    assert inn.people(key)
    inn.play(f"/advance {31 - stop.hours[0]}h")
    assert not inn.people(key)


def test_a_stranger_from_the_crowd_is_tracked_once_singled_out_and_stays_hired_after_a_reload(
    table, tmp_path
):
    path = tmp_path / "story.sqlite"
    game = table("wait", "/goto square", save=path)
    before = len(game.last.state["present"])
    stranger = facts(game.play("I greet a passer-by"), "SingledOut")[0]["actor"]
    name = next(one["name"] for one in game.last.state["present"] if one["id"] == stranger)
    assert len(game.play(f"hire {name}").state["present"]) == before + 1
    assert game.hero["coins"] == 29
    game.game.close()
    game = table("go to the forge", save=path)
    assert followers(game) == [name]


def test_those_made_from_one_definition_differ(inn):
    inn.play(*["/spawn villager"] * 6)
    sheets = {
        inn.play(f"/inspect {one['id']}").narration.partition("\n")[2] for one in inn.people("villager")
    }
    assert len(sheets) > 3


def test_a_hireling_takes_orders_fights_and_leaves_unpaid(inn):
    inn.play("/goto stairs", "hire Gudrun", "/goto minehead", "/kill bruiser")
    gudrun = inn.person("Gudrun")["id"]
    assert facts(inn.play("Gudrun, force the gate"), "Delegated")[0]["actor"] == gudrun
    inn.play("/set hp 99", "/spawn crab")
    assert blows(inn.play("defend"), gudrun) or blows(inn.play("defend"), gudrun)
    inn.play("/kill crab", "Gudrun, wait here", "/goto falls")
    assert followers(inn) == []
    inn.play("/goto minehead", "Gudrun, follow me", "/goto falls")
    assert "WagePaid" in kinds(inn.play("/advance 1d"))
    assert "Unpaid" in kinds(inn.play("/set coins 0", "/advance 1d"))
    assert followers(inn) == []


def test_people_with_a_life_of_their_own_cannot_be_hired(inn):
    inn.play("/set coins 999", "hire Hedda for 500 silver", "hire Ilko")
    assert (followers(inn), inn.hero["coins"]) == ([], 999)


def test_a_companion_with_scruples_leaves_a_criminal(table):
    for seed in range(20):
        game = table("wait", "/spawn villager Quill", seed=seed)
        if any(trait in game.play("/why Quill").narration for trait in ("honest", "kindly", "pious")):
            break
    game.play("hire Quill", "/set hp 999", "/goto falls", "/spawn villager Moss")
    game.until("punch Moss", "Parted", most=20)
    assert followers(game) == []


def test_a_bond_can_be_locked_until_a_condition_learned_in_play(inn, fantasy):
    hint = fantasy.actors["joren"].persona.bond_locks["friend"].hint
    for _ in range(9):
        inn.play("/goto mill", "/grant apple", "give Joren an apple", "thank Joren", "/advance 1d")
    people = inn.play("people").narration
    assert hint in people
    assert "acquaintance" in people
    assert "friend)" not in people


def test_a_friend_comes_along_for_nothing(inn):
    grown = []
    for _ in range(7):
        grown += facts(inn.play("/advance 1d", "/grant cheese", "give Osk a cheese"), "BondGrew")
    assert "friend" in [fact["text"] for fact in grown]
    inn.play("Osk, come with me")
    assert (followers(inn), inn.hero["coins"]) == (["Osk Tarrow"], 31)


def test_the_hero_joins_a_faction_by_deeds_rises_and_leads_it(inn):
    assert refusal(inn.play("join the watch")) == "no_member"
    assert "Promoted" not in kinds(inn.play("/goto square", "join the river guild"))
    inn.play("/grant wolf_pelt 30", "give Mirel a pelt")
    assert "hand" in facts(inn.play("join the guild"), "Promoted")[0]["text"]
    inn.play("give Mirel 25 pelts", "wait", "wait", "wait")
    assert "You lead it" in inn.play("people").narration
    inn.play("/goto stairs", "recruit Gudrun")
    assert (followers(inn), inn.hero["coins"]) == (["Gudrun Oxley"], 31)
    turn = inn.play("/goto gate", "join the watch")
    assert facts(turn, "Spoke")[0]["tags"][:3] == ["say", "faction", "rival"]


def test_several_heroes_take_turns_and_are_known_separately(inn):
    inn.play("insult Hedda", "whisper to Osk that the password is marzipan", "/hero brida")
    assert (inn.hero["name"], inn.person("Wren")["alive"]) == ("Brida Halloway", True)
    assert "regard +0" in inn.play("/why Hedda").narration
    turn = inn.play("ask Osk about the password")
    assert "marzipan" not in turn.prompt + turn.narration
    inn.play("go outside", "/hero wren")
    assert (inn.hero["name"], inn.place) == ("Wren Halloway", "inn")
    assert "Insulted" in inn.play("/why Hedda").narration


def test_someone_singled_out_is_no_longer_the_villager(inn):
    assert facts(inn.play("/goto square", "pick someone out of the crowd"), "SingledOut")
    spoke = facts(inn.play("talk to the villager"), "Spoke")
    assert spoke[0]["actor"] == inn.person("villager")["id"]
