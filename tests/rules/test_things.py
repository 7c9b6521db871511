from tabletop import facts, kinds, refusal


def test_stacks_split_and_join(inn):
    inn.play("/grant rope 3", "drop two ropes")
    assert (inn.pack["rope"], inn.ground) == (1, {"rope": 2})
    assert refusal(inn.play("drop 5 ropes")) == "too_few"
    inn.play("take all")
    assert (inn.pack["rope"], inn.ground) == (3, {})


def test_a_look_hints_and_a_search_finds_once(inn):
    assert "Hinted" in kinds(inn.play("examine the benches"))
    inn.play("search them", "search the benches")
    assert inn.ground == {"ballad": 1}


def test_whatever_the_description_names_can_be_looked_at_but_not_taken(inn):
    assert "wet wool" in inn.play("look at the wool").narration
    assert refusal(inn.play("take the ceiling")) == "scenery"
    assert refusal(inn.play("take the counter")) == "fixed"
    assert [
        inn.play(line).status for line in ("look at the ceiling", "climb the wall", "look at the sky")
    ] == ["done", "done", "refused"]


def test_wielding_puts_the_old_weapon_away_and_picks_up_first(inn):
    turn = inn.play("/grant sword", "drop the sword", "wield the sword")
    assert kinds(turn) == ["ItemTaken", "ItemStowed", "ItemEquipped"]
    assert {item["definition"] for item in inn.hero["items"] if item["equipped"]} == {
        "sword",
        "cloak",
        "short_bow",
    }


def test_a_potion_heals_no_further_than_full_and_is_used_up(inn):
    inn.play("/grant healing_potion", "/set hp 20", "drink the potion")
    assert (inn.hero["hp"], inn.pack["healing_potion"]) == (22, 0)


def test_darkness_hides_things_until_there_is_a_light(inn):
    inn.play("/grant rope", "/grant lamp", "/goto gallery", "drop the rope")
    assert inn.ground == {}
    assert refusal(inn.play("search")) == "too_dark"
    assert "PlaceSeen" in kinds(inn.play("light the lamp"))
    assert inn.ground["rope"] == 1


def test_what_the_story_needs_cannot_be_given_to_the_wrong_person(inn):
    assert refusal(inn.play("/grant ledger", "give the ledger to Osk")) == "handed_back"
    assert refusal(inn.play("sell the ledger to Hedda")) == "worthless"


def test_a_body_can_be_looted_once(inn):
    coins = inn.hero["coins"]
    turn = inn.play("/kill Hedda", "search her body")
    assert inn.hero["coins"] == coins + facts(turn, "CoinsGained")[0]["amount"] > coins
    assert refusal(inn.play("loot Hedda")) == "bare_body"


def test_rest_heals_and_has_a_limit(inn):
    minute = inn.play("/set hp 5").state["minute"]
    assert inn.play("rest for two hours").state["minute"] == minute + 120
    assert inn.hero["hp"] == 17
    turn = inn.play("sleep for 3 years")
    assert (refusal(turn), "24" in turn.narration) == ("too_long", True)
