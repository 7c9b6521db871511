from tabletop import facts, kinds, refusal


def strikers(turn):
    return [fact["actor"] for fact in facts(turn, "AttackHit", "AttackMissed")]


def test_every_enemy_acts_in_the_same_turn(inn):
    turn = inn.play("/set hp 99", "/spawn wolf", "/spawn wolf", "/spawn wolf", "punch the second wolf")
    wolves = [one["id"] for one in turn.state["present"] if one["definition"] == "wolf"]
    assert strikers(turn)[1:] == wolves
    assert facts(turn, "AttackHit", "AttackMissed")[0]["targets"] == [wolves[1]]
    assert turn.state["in_combat"]


def test_damage_in_the_facts_is_what_health_loses(inn):
    inn.play("/set hp 99", "/spawn wolf")
    while inn.person("wolf")["alive"]:
        wolf, hp = inn.person("wolf"), inn.hero["hp"]
        blows = facts(inn.play("attack the wolf"), "AttackHit")
        on_wolf = sum(blow["amount"] for blow in blows if blow["targets"] == [wolf["id"]])
        assert inn.person("wolf")["hp"] == wolf["hp"] - on_wolf
        assert inn.hero["hp"] == hp - (sum(blow["amount"] for blow in blows) - on_wolf)
    assert not inn.last.state["in_combat"]
    assert "FightEnded" in kinds(inn.last)
    assert refusal(inn.play("attack the wolf")) == "already_dead"


def test_a_line_cannot_hold_two_rounds(inn):
    turn = inn.play("/spawn guard", "punch the guard, then punch the guard, then punch the guard")
    assert len(strikers(turn)) == 2
    assert "Interrupted" in kinds(turn)


def test_a_fight_forbids_rest_and_trade_and_can_be_fled(inn):
    inn.play("/set hp 99", "/spawn wolf", "wait")
    assert refusal(inn.play("sleep")) == "not_safe"
    assert refusal(inn.play("buy an ale")) == "in_fight"
    turn = inn.until("run away", "Fled")
    assert (inn.place, turn.state["in_combat"]) == ("square", False)


def test_defending_raises_the_bar_and_sharpens_the_next_blow(inn):
    plain = facts(inn.play("/set hp 99", "/spawn guard", "punch the guard"), "AttackHit", "AttackMissed")
    guarded = facts(inn.play("defend"), "AttackHit", "AttackMissed")
    assert guarded[0]["roll"]["difficulty"] == plain[1]["roll"]["difficulty"] + 4
    riposte = facts(inn.play("punch the guard"), "AttackHit", "AttackMissed")
    assert riposte[0]["roll"]["modifier"] == plain[0]["roll"]["modifier"] + 4


def test_the_watch_joins_in_against_an_assault_but_not_against_a_hunt(inn):
    inn.play("/set hp 99", "/spawn guard", "/spawn rabbit")
    guard = inn.person("guard")["id"]
    assert guard not in strikers(inn.play("attack the rabbit"))
    assert guard in strikers(inn.play("attack Osk"))


def test_nobody_harms_a_child(inn):
    assert refusal(inn.play("attack Ilko")) == "a_child"


def test_the_dead_hero_can_only_undo(inn):
    inn.play("/set hp 1", "/spawn wolf")
    turn = inn.until("wait", "Died")
    assert (inn.hero["hp"], turn.suggestions) == (0, ["/undo", "/new"])
    assert refusal(inn.play("go outside")) == "hero_dead"
    inn.play("/undo")
    assert inn.hero["hp"] == 1
