"""The whole order of a turn."""

from endless_gm.game.asides import Clerk
from endless_gm.game.briefing import Briefer
from endless_gm.game.bus import Bus, Wiring
from endless_gm.game.calling import Caller
from endless_gm.game.desk import Desk
from endless_gm.game.editing import Editor
from endless_gm.game.listening import Listener
from endless_gm.game.refereeing import Referee
from endless_gm.game.reporting import Reporter
from endless_gm.schema import events as e


def wire(desk: Desk, reporter: Reporter) -> Bus:
    listener, clerk, referee = Listener(desk), Clerk(desk), Referee(desk)
    briefer, caller, editor = Briefer(desk), Caller(desk), Editor(desk)
    wiring: Wiring = (
        (e.InputReceived, caller.hang_up),
        (e.InputReceived, editor.reset),
        (e.InputReceived, listener.route),  # -> CommandRouted, AsideRouted or RetellingAsked
        (e.AsideRouted, clerk.answer),  # -> Answered
        (e.Answered, reporter.answer),  # -> TurnFinished
        (e.RetellingAsked, referee.retell),  # -> TurnCommitted
        (e.CommandRouted, referee.preroll),  # -> OutcomeRolled
        (e.OutcomeRolled, briefer.gather),  # -> LoreGathered
        (e.LoreGathered, editor.note_menus),
        (e.LoreGathered, referee.take_defaults),  # -> RulingsAccepted, unless the model is to rule
        (e.LoreGathered, briefer.ask_to_rule),  # -> PromptBuilt, if it is
        (e.PromptBuilt, editor.note_lead),
        (e.PromptBuilt, caller.call),  # then caller.listen -> ReplyChunk..., ReplyEnded
        (e.ReplyChunk, editor.read),  # -> RulingsAccepted, SentenceAccepted, Intercepted
        (e.RulingsAccepted, referee.commit),  # -> TurnCommitted
        (e.TurnCommitted, listener.follow),
        (e.TurnCommitted, editor.begin),
        (e.TurnCommitted, briefer.ask_to_tell),  # -> PromptBuilt, if there is none yet
        (e.ReplyEnded, editor.end),  # -> the engine's own sentences, ProseEnded
        (e.ProseEnded, caller.hang_up),
        (e.ProseEnded, reporter.finish),  # -> TurnFinished
    )
    bus = Bus(wiring, caller.listen)
    bus.taps.append(reporter.watch)
    return bus
