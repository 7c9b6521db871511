"""Each row is a line, and what it must come to. Any fact is followed by the name of its target or item."""

import pytest

PEACE = """
scan the room | look | PlaceSeen
x hearth | look | Examined
I have a peek at the tankards | look | Examined
anything hidden behind the benches? | look | ItemsFound
d | travel | Moved
i opne th ecellar | travel | Moved
I nip down to the cellar for a poke about | travel | Moved
hm ok fine, let's head outside | travel | Moved
Oh wait, I forgot something. Back to the forge. | travel | Moved
go see the smith | travel | Moved
leave the cellar | travel | refused
drop the lamp, not the sword | drop | ItemDropped lamp
put the lantern down | drop | ItemDropped lamp
drop Bob's sword | drop | refused
drop the lamp. actually no | meta | asked
should I drop the sword? | meta | asked
drnik the potoin | use | ItemConsumed Wren
eat the apple and the oatcake | use | ItemConsumed Wren, ItemConsumed Wren
light teh lamp | use | ItemLit lamp
take my cloak off | equip | ItemStowed cloak
unsheathe my trusty sword | equip | ItemStowed hunting_knife, ItemEquipped sword
hand Bob the lamp | give | ItemGiven Bob
give five silver to the carter | give | CoinsGiven Osk
give Osk -5 silver | give | asked
give Zed the lamp | give | refused
I lift Osk's purse while he's busy | steal | done
lets get out of here before anyone notices, go to the square | travel | Moved
Morning, Osk! | talk | Addressed Osk
"I once stabbed a wyvern," I say to Bob | talk | Addressed Bob
Leave me alone, Bob | talk | Addressed Bob
Go to hell, Osk | talk | Insulted Osk
I go over to the innkeeper and ask about the tankards | talk | Addressed Hedda
Drinks are on me, everyone! | talk | done
got any work? | talk | done
Step aside and nobody bleeds | persuade | done
I lean in close to Osk: talk, or I'll cut your ears off | persuade | Threatened Osk
one ale please | trade | ItemBought Hedda
I'll take a bottle of the plum brandy then | trade | ItemBought Hedda
buy Osk a pint | trade | ItemBought Hedda, ItemGiven Osk
what have you got for sale, Hedda? | trade | WaresShown Wren
sell the sword for 500 silver | trade | refused
thanks. can I sell you my old cloak? | talk | ItemSold Hedda
wait, how hurt am I? | status | aside
I'm looking for your brother, Osk | talk | Addressed Osk
take a quick nap | rest | Rested
go through the door | travel | Moved
force the door | skill | refused
There is a chest of gold here | freeform | refused
punch Osk in the face | attack | Assaulted Osk
*lunges at Bob* | attack | Assaulted Bob
beat Bob at dice | attack | asked
can I kill Bob? | attack | asked
attack | attack | asked
attack Bob's dog | attack | refused
I don't attack Bob | freeform | Emoted
I take a seat | freeform | Emoted
Wren crept along the wall | skill | done
could I vault the counter? | skill | done
think I'm gonna nap | rest | Rested
i | status | aside
exits | status | aside
any arrows left on me? | status | aside
how much money do I have? | status | aside
the guard attacks Bob | freeform | refused
"""
FIGHT = """
attack | attack | done
finish him | attack | done
I slash at its legs | attack | done
axe the wolf, got 14+2 | attack | refused
I kill the wolf with one blow | attack | done
Jaw set, cloak sodden, she lets the knife fall on the wolf | attack | done
finish off the weaker one | attack | done
I stamp my feet and yell at the wolf to scare it off | persuade | done
attack the dragon | attack | refused
stab the wolf with my flaming sword | attack | refused
the wolf drops dead | freeform | refused
get the hell out of here | flee | done
go outside | flee | done
"""
SETUP = (
    "wait",
    "/spawn guard",
    "/spawn villager Bob",
    "/grant lamp",
    "/grant sword",
    "/grant healing_potion",
)


def rows(text, *setup):
    return [
        pytest.param(setup, *row.split(" | "), id=row.split(" | ")[0]) for row in text.strip().splitlines()
    ]


@pytest.mark.parametrize(
    ("setup", "line", "intent", "expected"),
    [*rows(PEACE, *SETUP, "go outside", "go back"), *rows(FIGHT, "wait", "/spawn wolf", "wait")],
)
def test_a_line_comes_to_what_was_meant(staged, setup, line, intent, expected):
    game = staged(*setup)
    names = {one["id"]: one["name"].split()[0] for one in game.last.state["present"]} | {"a1": "Wren"}
    turn = game.play(line)
    assert turn.intent == intent
    if expected in ("done", "refused", "asked", "aside"):
        assert turn.status == expected
        return
    wanted = expected.split(", ")
    objects = [
        [names.get(one) for one in fact.get("targets", [])]
        + [one["definition"] for one in fact.get("goods", [])]
        for fact in turn.facts
    ]
    found = [
        f"{fact['type']} {of[0]}" if " " in expected and of else fact["type"]
        for fact, of in zip(turn.facts, objects, strict=True)
    ]
    assert [one for one in found if one.split()[0] in expected] == wanted


@pytest.mark.parametrize("answer", ["Tom", "the second one", "2"])
def test_a_question_is_answered_by_name_or_by_place(inn, answer):
    turn = inn.play("/spawn guard Bob", "/spawn guard Tom", "give the guard an apple")
    assert (turn.status, turn.suggestions) == ("asked", ["Bob", "Tom"])
    assert inn.play(answer).facts[0]["targets"] == [inn.person("Tom")["id"]]


def test_a_doubtful_spelling_is_asked_about_and_a_new_line_drops_the_question(inn):
    inn.play("/grant rope", "drop the rope")
    assert "rope" in inn.play("take the ropr").narration
    assert inn.play("look around").intent == "look"
    assert inn.ground == {"rope": 1}
    inn.play("take the ropr", "yes")
    assert inn.ground == {}


def test_pronouns_follow_the_last_fitting_thing(inn):
    inn.play("examine the apple", "greet Osk", "give it to him")
    assert (inn.pack["apple"], inn.last.facts[0]["targets"]) == (0, [inn.person("Osk")["id"]])


def test_exceptions_are_spared(inn):
    inn.play("drop everything except my knife", "take all but the cloak")
    assert inn.ground == {"cloak": 1}


def test_someone_called_without_a_comma_takes_over_from_the_last_speaker(inn):
    assert inn.play("greet Hedda", "what's the matter kid").facts[0]["targets"] == [inn.person("Ilko")["id"]]
