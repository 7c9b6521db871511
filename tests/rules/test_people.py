from tabletop import facts, kinds, refusal


def reply(turn):
    return facts(turn, "Spoke")[0]["tags"]


def test_trade_moves_goods_and_coins_and_never_makes_a_profit(inn):
    coins = inn.hero["coins"]
    paid = facts(inn.play("go outside", "buy a lamp"), "ItemBought")[0]["amount"]
    assert (inn.hero["coins"], inn.pack["lamp"]) == (coins - paid, 1)
    inn.play("sell the lamp")
    assert coins - paid < inn.hero["coins"] < coins


def test_trade_says_no_precisely(inn):
    assert refusal(inn.play("buy a rope")) == "not_stocked"
    assert refusal(inn.play("buy 99 ales")) == "short_stock"
    assert refusal(inn.play("buy a brandy for 1 silver")) == "costs_more"
    assert refusal(inn.play("/set coins 0", "buy an ale")) == "cannot_afford"
    assert refusal(inn.play("haggle", "haggle")) == "haggled"


def test_stock_comes_back_the_next_day(inn):
    assert inn.play("buy all the brandy", "buy a brandy").status == "refused"
    assert inn.play("/advance 25h", "buy a brandy").status == "done"


def test_insults_are_remembered_raise_prices_and_fade(inn):
    price = facts(inn.play("how much is the brandy?"), "PriceQuoted")[0]["amount"]
    assert "Remembered" in kinds(inn.play("insult Hedda"))
    assert facts(inn.play("how much is the brandy?"), "PriceQuoted")[0]["amount"] > price
    assert "Recalled" in kinds(inn.play("/advance 3d", "greet Hedda"))
    assert "still sore about the insult" in inn.play("people").narration.lower()
    inn.play("/advance 9d")
    assert facts(inn.play("how much is the brandy?"), "PriceQuoted")[0]["amount"] == price


def test_only_witnesses_remember(inn):
    turn = inn.play("insult Osk")
    assert inn.person("Hedda")["id"] in facts(turn, "Insulted")[0]["witnesses"]
    assert facts(turn, "Remembered")[0]["cause"] == facts(turn, "Insulted")[0]["id"]
    assert "Insulted" in inn.play("/knows Hedda").narration
    assert "Insulted" not in inn.play("/knows Mirel").narration


def test_flattery_cannot_be_farmed(inn):
    once = inn.play("praise Hedda", "/why Hedda").narration
    assert inn.play(*["praise Hedda"] * 10, "/why Hedda").narration == once


def test_a_secret_stays_out_of_prose_and_prompt_until_there_is_proof(inn, fantasy):
    secret = fantasy.actors["benno"].persona.topics["way"]
    telling = secret.say.split(". ")[-1]
    kept = inn.play("/goto stairs", f"ask Benno about {secret.label}")
    assert reply(kept)[:2] == ["topic", "dodged"]
    assert telling not in kept.narration + kept.prompt
    told = inn.play(f"/grant {secret.secret.proof[0]}", f"ask Benno about {secret.label}")
    assert telling in told.narration


def test_a_won_roll_opens_a_secret_and_a_lost_one_cannot_be_repeated_at_once(table, fantasy):
    label, results = fantasy.actors["benno"].persona.topics["way"].label, set()
    for seed in range(8):
        game = table("wait", "/goto stairs", f"ask Benno about {label}", seed=seed)
        turn = game.play("persuade him")
        results.add("Swayed" in kinds(turn))
        if "Swayed" in kinds(turn):
            assert reply(turn)[:2] == ["topic", "secret"]
        else:
            assert refusal(game.play("persuade him")) == "tried_that"
    assert results == {True, False}


def test_the_dead_and_the_absent_do_not_speak(inn):
    assert refusal(inn.play("/kill Osk", "ask Osk about the mine")) == "already_dead"
    turn = inn.play("talk to the smith")
    assert (refusal(turn), "forge" in turn.narration) == ("not_here.known", True)


def test_a_theft_is_either_secret_or_remembered(table):
    results = set()
    for seed in range(8):
        game = table("wait", seed=seed)
        coins, turn = game.hero["coins"], game.play("pick Hedda's pocket")
        caught = "TheftSeen" in kinds(turn)
        results.add(caught)
        assert (game.hero["coins"] == coins) == caught == ("TheftSeen" in game.play("/knows Hedda").narration)
    assert results == {True, False}
