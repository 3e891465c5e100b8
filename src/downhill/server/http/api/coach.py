"""The coach: par, hints and reviews."""

from typing import Annotated

from fastapi import Query, Response

from downhill.engine.errors import IllegalActionError
from downhill.plugin.coach import Hint, Review
from downhill.server.http.common import ThisCaller, ThisTable, new_router, reply, slowly
from downhill.server.tables.messages import Par

router = new_router()
Leg = Annotated[int, Query(ge=0, le=9, description="Which race, in a game of several.")]


@router.get("/tables/{id}/par", response_model=Par)
async def par(table: ThisTable, caller: ThisCaller, leg: Leg = 0) -> Response:
    """The seconds that good play takes, or null in a game that keeps no time."""
    state = table.state
    view, coach = state.match.view(None), state.plugin.coach

    def work() -> Par:
        # The page asks as it opens, so the slow work is done while people look at the board.
        if coach and coach.prepare and state.phase == "playing":
            coach.prepare(view)
        return {"par": coach.par(view, leg) if coach and coach.par else None}

    return await slowly(caller, work)


@router.post("/tables/{id}/seats/{seat}/hint", response_model=Hint)
async def hint(seat: int, table: ThisTable, caller: ThisCaller) -> Response:
    """The best choices for the pending decision. Asking keeps a game off its leaderboard."""
    state = table.state
    state.config.check_seat(caller.keys, seat)
    coach = state.plugin.need(state.plugin.coach, "hints")
    if not state.allows_hints:
        raise IllegalActionError("This table plays without hints.")
    if state.phase == "playing" and not state.config.assisted:
        async with table.changing() as draft:
            draft.mark_assisted()
    view = state.match.view(seat)
    return await slowly(caller, lambda: coach.hint(view))


@router.get("/tables/{id}/seats/{seat}/review", response_model=Review)
async def review(seat: int, table: ThisTable, caller: ThisCaller, leg: Leg = 0) -> Response:
    """Where a seat's time went. It is open to anyone once the game is over."""
    state, plugin = table.state, table.state.plugin
    reviewer = plugin.need(plugin.coach.review if plugin.coach else None, "review")
    if state.phase != "over":
        raise IllegalActionError("A review waits until the game ends.")
    state.config.seat(seat)  # Refuses a seat that isn't there.
    if (seat, leg) not in table.reviews:
        table.reviews[seat, leg] = await table.services.workers.coach.run(
            caller.client, lambda: reviewer(state.match.with_states(), seat, leg)
        )
    return reply(table.reviews[seat, leg])
