"""What people say to a yes or a no, and to being pressed on their last answer."""

from endless_gm.mechanics import marks, speech
from endless_gm.rules.talk import answers, raising
from endless_gm.schema.commands import Talk
from endless_gm.world.draft import Draft

_SAYINGS = {
    "yes": "heard.yes",
    "no": "heard.no",
    "agree": "asker.answered.yes",
    "decline": "asker.answered.no",
    "reward": "asker.reward",
}


def hear_answer(w: Draft, hero: str, talk: Talk) -> None:
    """The matter stays open either way. Somebody who agrees is told where to begin."""
    speech.say(w, talk.to, hero, _SAYINGS[talk.manner])
    if talk.topics:
        answers.answer(w, hero, talk)


def follow_up(w: Draft, hero: str, talk: Talk) -> None:
    """They own that they know no more, and once give the gist again."""
    who, topics = talk.to, speech.topics(w, talk.to, hero)
    key = next((one for one in talk.topics if one in topics), "")
    if key and not speech.was_told(w, who, hero, key):
        answers.answer(w, hero, talk)
    elif key and topics[key].again and not topics[key].secret and marks.first(w, who, "summed up", hero, key):
        speech.say(w, who, hero, "pressed.gist", text=topics[key].again[0])
    else:
        speech.say(w, who, hero, "pressed.none")
        raising.bring_up(w, [who], hero, "greeted")
