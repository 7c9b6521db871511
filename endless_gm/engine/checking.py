"""Whether an actor can do a thing. It only reads, so it also serves suggestions and other fighters."""

from endless_gm.engine.tables import ACTIONS
from endless_gm.rules.combat import leaving, readied
from endless_gm.schema.commands import Command, Decree, Ready, Refusal, Verdict
from endless_gm.world.draft import Draft

# These may have changed by the time that a readied action is set off.
_PASSING = ("out_of_reach", "rooted", "no_need", "no_danger", "in_position", "no_target", "unnoticed")


def check(w: Draft, actor: str, command: Command) -> Verdict:
    if not isinstance(command, Decree) and (refusal := leaving.check_able(w, actor, command)):
        return refusal
    if isinstance(command, Ready):
        verdict = check(w, actor, readied.deed(command))
        return verdict if isinstance(verdict, Refusal) and not verdict.reason.startswith(_PASSING) else None
    action = ACTIONS[type(command)]
    return action.check(w, actor, command) if action.check else None
