"""The MacroGM's use of an idle model: it chooses among tomorrow's possible troubles, and words the news of it."""

import json

from endless_gm.game import hosting
from endless_gm.game.desk import Desk
from endless_gm.game.story import prompts
from endless_gm.mechanics import actors, land, templates
from endless_gm.rules.living import macro
from endless_gm.schema.brief import Interception
from endless_gm.schema.living import Omen, Town
from endless_gm.schema.model import Message, Request, flat_schema
from endless_gm.world.draft import Draft

_MOST_TOKENS = 80


def pending(desk: Desk) -> Omen | None:
    """The omen over the hero's town, if a model that can rule has not yet been asked of it."""
    w = desk.story.now()
    town = land.town_of(w, actors.place(w, actors.hero(w)))
    omen = w.find(Omen, town.id) if town and desk.narrator.voice == "free" else None
    return omen if omen and omen.options[1:] and omen != desk.counselled else None


def _request(w: Draft, omen: Omen) -> Request:
    town = w.get(Town, omen.id).name
    options = {
        macro.option_id(omen, at): templates.fill(
            w, w.module.troubles[kind].name, kind, town=town, site=land.called(w, site)
        )
        for at, (kind, site) in enumerate(omen.options)
    }
    listed = "\n".join(f"{key}: {name}" for key, name in options.items())
    asked = prompts().modes["omen"].format(setting=w.module.setting, town=town, options=listed)
    fields = {
        "event": {"type": "string", "enum": list(options)},
        "news": {"type": "string", "pattern": macro.WORDING},
    }
    return Request((Message("user", asked),), flat_schema(fields), _MOST_TOKENS, omen.day)


def consult(desk: Desk, omen: Omen) -> None:
    """What it answers is taken up with the next turn. If the player acts first, it is asked again later."""
    w = desk.story.now()
    if (reply := hosting.gather(desk, _request(w, omen))) is None:
        return
    desk.counselled = omen
    try:
        answer = json.loads(reply)
        pick, words = answer["event"], str(answer.get("news", ""))
    except (ValueError, TypeError, KeyError):
        desk.rebuffs.append(Interception("junk", reply[:200]))
        return
    option = next((one for at, one in enumerate(omen.options) if pick == macro.option_id(omen, at)), None)
    if option is None:
        desk.rebuffs.append(Interception("unknown_event", f"{pick!a}"[:200]))
        return
    desk.counsel = {"omen": pick, "omen_words": words}
    if not macro.is_fit_wording(w, omen.id, *option, words):
        desk.rebuffs.append(Interception("bad_news", words[:200]))
