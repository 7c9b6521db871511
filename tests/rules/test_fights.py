"""Rounds, blows, conditions and abilities."""

import pytest
from tabletop import blows, chips, facts, kinds, refusal

HERO = "a1"


def test_everyone_acts_once_a_turn_in_order_of_initiative(fight):
    game = fight("rat", "rat", "rat", "eel", hero="teasel", seed=2)
    order = [piece.person.id for piece in game.game.view().board]
    turn = game.play("punch the eel")
    assert len(order) == 6
    assert list(dict.fromkeys(blow["actor"] for blow in blows(turn))) == [
        one for one in order if blows(turn, one)
    ]
    assert all(len(blows(turn, one)) <= 1 + len(facts(turn, "Parting")) for one in order)
    assert len(blows(turn)) >= 4


def test_damage_in_the_facts_is_what_health_loses(fight):
    game = fight("boar")
    while game.person("boar")["alive"]:
        boar, hp = game.person("boar"), game.hero["hp"]
        turn = game.play("stab the boar")
        lost = {boar["id"]: 0, HERO: 0}
        for fact in facts(turn, "AttackHit", "Suffered"):
            lost[fact.get("targets", [fact["actor"]])[0]] += fact.get("amount", 0)
        assert (game.person("boar")["hp"], game.hero["hp"]) == (
            boar["hp"] - lost[boar["id"]],
            hp - lost[HERO],
        )
    assert "FightEnded" in kinds(game.last)
    assert not game.last.state["in_combat"]


def test_a_line_cannot_hold_two_rounds(inn):
    turn = inn.play("/spawn guard", "punch the guard, then punch the guard, then punch the guard")
    assert len(blows(turn)) == 2
    assert "Interrupted" in kinds(turn)


def test_a_fight_forbids_rest_and_trade_and_can_be_fled(inn):
    inn.play("/set hp 99", "/spawn rat", "wait")
    assert refusal(inn.play("sleep")) == "not_safe"
    assert refusal(inn.play("buy an ale")) == "in_fight"
    turn = inn.until("run away", "Fled")
    assert (inn.place, turn.state["in_combat"]) == ("square", False)


def test_defending_raises_the_bar_and_sharpens_the_next_blow(inn):
    plain = inn.play("/set hp 99", "/spawn skeleton", "punch the skeleton")
    guard = inn.person("skeleton")["id"]
    assert (
        blows(inn.play("defend"), guard)[0]["roll"]["difficulty"]
        == blows(plain, guard)[0]["roll"]["difficulty"] + 4
    )
    assert (
        blows(inn.play("punch the skeleton"), HERO)[0]["roll"]["modifier"]
        == blows(plain, HERO)[0]["roll"]["modifier"] + 3
    )


def test_the_watch_joins_against_an_assault_ignores_a_hunt_and_helps_against_a_wolf(inn):
    inn.play("/set hp 99", "/spawn guard", "/spawn rabbit")
    guard = inn.person("guard")["id"]
    assert not blows(inn.play("attack the rabbit"), guard)
    assert blows(inn.play("attack Osk"), guard)[0]["targets"] == [HERO]
    turn = inn.play("/undo", "/spawn wolf", "wait")
    assert blows(turn, guard)[0]["targets"] == [inn.person("wolf")["id"]]


def test_striking_from_hiding_takes_every_enemy_by_surprise(table):
    game = table()
    game.sturdy()
    game.until("hide", "Hid")
    turn = game.play("/spawn bear", "/spawn boar", "stab the bear")
    assert [blow["actor"] for blow in blows(turn)] == [HERO]
    assert [fact["tags"] for fact in facts(turn, "TurnLost")] == [["surprised"]] * 2
    assert len(blows(game.play("defend"))) + len(facts(game.last, "WoundUp")) == 2


def test_each_shot_spends_one_arrow_and_undo_gives_it_back(fight):
    game = fight("olm", "bear")
    for left in reversed(range(12)):
        game.until("shoot the olm" if left % 2 else "fire an arrow at the bear", "AmmoSpent")
        assert game.pack["arrow"] == left
    assert refusal(game.play("shoot the olm")) == "no_ammo"
    game.play("/undo")
    assert game.pack["arrow"] == 1


def test_weakness_and_resistance_change_the_damage(fight):
    def mean_hit(enemy, line):
        hits = []
        for seed in range(6):
            game = fight(enemy, seed=seed, hero="sorrel")
            first = [one for one in blows(game.play(line), HERO) if one["type"] == "AttackHit"]
            hits += [one["amount"] for one in first]
        return hits

    # The same seeds give the same dice, so only the target differs.
    assert sum(mean_hit("olm", "cast spark")) > sum(mean_hit("wisp", "cast spark")) * 2 > 0


def test_a_condition_runs_for_its_rounds_and_then_ends(lucky):
    game = lucky(["olm"], "hamstring the olm", "Afflicted")
    turns = [game.last, *(game.play("defend") for _ in range(4))]
    ticks = [fact for turn in turns for fact in facts(turn, "Suffered") if fact["actor"] != HERO]
    assert [fact["tags"] for fact in ticks] == [["bleeding"]] * 3
    assert game.person("olm")["conditions"] == {}


def test_the_immune_are_unmoved(lucky):
    game = lucky(["wight"], "hamstring the wight", "Unmoved")
    assert "bleeding" not in game.person("wight")["conditions"]


def test_an_area_attack_strikes_several_for_one_cost(fight):
    game = fight("bear", "boar", "crab", "olm", hero="sorrel")
    turn = game.play("cast flame fan")
    assert len({blow["targets"][0] for blow in blows(turn, HERO)}) == 3
    assert game.hero["vigour"] == game.hero["max_vigour"] - 3


def test_a_thrown_flask_is_used_up(fight):
    game = fight("bear", "boar")
    turn = game.play("/grant fire_flask", "throw the flask at the bear")
    assert (len(blows(turn, HERO)), game.pack["fire_flask"]) == (2, 0)


def test_a_wind_up_is_seen_coming_and_a_stun_breaks_it(table):
    for seed in range(20):
        game = table(seed=seed)
        game.sturdy("/spawn bruiser")
        assert "readying Haymaker" in chips(game.until("wait", "WoundUp"))
        if "WindupBroken" in kinds(game.play("stun him")):
            assert not blows(game.last, game.person("bruiser")["id"])
            return
    raise AssertionError("no stun landed in time")


def test_gear_changed_in_a_fight_waits_for_its_end(fight):
    game = fight("rat")

    def in_use():
        return {item["definition"] for item in game.hero["items"] if item["equipped"]}

    turn = game.play("/grant sword", "draw my sword")
    assert (kinds(turn), "hunting_knife" in in_use()) == (["GearDeferred"], True)
    assert "fight" in turn.narration
    assert refusal(game.play("attack the rat with my sword")) == "gear_locked"
    turn = game.until("stab the rat", "FightEnded")
    assert "FightEnded GearChanged ItemStowed ItemEquipped" in " ".join(kinds(turn))
    assert in_use() & {"sword", "hunting_knife"} == {"sword"}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("attack the dragon", "no_such_person"),
        ("stab Dara", "not_here"),
        ("stab the rat", "already_dead"),
        ("stab the archer", "out_of_reach.screened"),
        ("cast fireball at the boar", "unknown_ability"),
        ("frost lance, the left one", "unknown_ability"),
        ("stab the boar, I rolled a 19", "own_dice"),
        ("nat 20! I shoot the boar for 2d6+4", "own_dice"),
        ("I hit the boar for twelve damage", "own_dice"),
        ("I surrender to the boar", None),
        ("hold on", None),
    ],
)
def test_bad_input_says_why_and_costs_no_turn(fight, line, reason):
    game = fight("boar", "archer", "rat")
    before = game.play("/kill rat")
    if game.person("archer")["position"]["zone"] == "unseen":
        before = game.until("defend", "Revealed")
    turn = game.play(line)
    if reason:
        assert refusal(turn).startswith(reason)
    assert (turn.status == "refused", turn.digest == before.digest) == (bool(reason), bool(reason))


def test_vigour_runs_out_and_defending_brings_some_back(fight):
    game = fight("olm")
    game.play("stun the olm", "stun the olm")
    assert (game.hero["vigour"], refusal(game.play("stun the olm"))) == (1, "too_tired")
    assert game.play("defend", "stun the olm").status == "done"


def test_nobody_harms_a_child_or_their_own_dog(table):
    game = table("wait a minute", "wait a minute", hero="teasel")
    assert [refusal(game.play(f"attack {name}")) for name in ("Ilko", "Biscuit")] == ["a_child", "a_friend"]


def test_a_question_about_the_rules_is_not_a_deed(fight):
    game = fight("boar")
    for line, intent in (("does a shove use up my strike?", "meta"), ("any arrows left on me?", "status")):
        turn = game.play(line)
        assert (turn.intent, turn.status) == (intent, "aside")
