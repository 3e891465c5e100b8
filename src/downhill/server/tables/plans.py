"""Playing a person's plan: one action, and any more that they mean to follow it with."""

from collections.abc import Sequence

from downhill.server.compute.bots import TableBots
from downhill.server.tables.state import TableState


async def play_plan(draft: TableState, bots: TableBots, seat: int, plan: Sequence[object]) -> None:
    """Play the first action, and the rest for as long as nothing surprising happens."""
    match = draft.match
    first, *rest = map(match.read_action, plan)
    start = len(match.entries)
    draft.return_seat(seat)
    draft.apply(seat, first, click=True)
    for action in rest:
        if not await _return_to(seat, draft, bots, start) or action not in match.actions(seat):
            break
        draft.apply(seat, action)


async def _return_to(seat: int, draft: TableState, bots: TableBots, start: int) -> bool:
    """Let others answer in the middle of a plan. Return whether the plan may go on."""
    match, surprises = draft.match, draft.plugin.presenter.surprises
    while not any(surprises(events) for _, events in match.history[start + 1 :]):
        if seat in match.deciders:
            return True
        start = len(match.entries)
        draft.play_auto_answers(until=seat)
        if len(match.entries) == start:
            if not draft.bots_to_play:
                break
            bot = match.deciders[0]
            draft.apply_for_bot(bot, *await bots.choose(draft, bot))
    return False
