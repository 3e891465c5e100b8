"""The coach: par, hints and reviews."""

from functools import partial
from typing import Annotated

from fastapi import Query, Response

from downhill.engine.errors import IllegalActionError
from downhill.plugin.coach import ChanceReview, Hint, Review
from downhill.server.compute.jobs import coach as jobs
from downhill.server.http.common import ThisCaller, ThisTable, computed, new_router, reply
from downhill.server.tables.messages import Par

router = new_router()
Leg = Annotated[int, Query(ge=0, le=9, description="Which race, in a game of several.")]


@router.get("/tables/{id}/par", response_model=Par)
async def par(table: ThisTable, caller: ThisCaller, leg: Leg = 0) -> Response:
    """The seconds that good play takes, or null in a game that keeps no time."""
    state = table.state
    game, view, playing = state.config.game, state.match.view(None), state.phase == "playing"
    work = partial(jobs.par, game, view, leg, playing=playing)
    return reply({"par": await caller.run_while_connected(work, "play")})


@router.post("/tables/{id}/seats/{seat}/hint", response_model=Hint)
async def hint(seat: int, table: ThisTable, caller: ThisCaller) -> Response:
    """The best choices for the pending decision. Asking keeps a game unranked and unrated."""
    state = table.state
    state.config.check_seat(caller.keys, seat)
    state.plugin.need(state.plugin.coach, "hints")
    if not state.allows_hints:
        raise IllegalActionError("This table plays without hints.")
    if state.phase == "playing":
        async with table.changing() as draft:
            draft.note_hint()
    view = state.match.view(seat)
    return await computed(caller, partial(jobs.hint, state.config.game, view), "play")


@router.get("/tables/{id}/seats/{seat}/review", response_model=Review | ChanceReview)
async def review(seat: int, table: ThisTable, caller: ThisCaller, leg: Leg = 0) -> Response:
    """Where a seat's time, or its chance, went. It is open to anyone once the game is over."""
    state, plugin = table.state, table.state.plugin
    plugin.need(plugin.coach.review if plugin.coach else None, "review")
    if state.phase != "over":
        raise IllegalActionError("A review waits until the game ends.")
    state.config.seat(seat)  # Refuses a seat that isn't there.
    if (seat, leg) not in table.reviews:
        work = partial(jobs.review, state.match.record(), seat, leg)
        table.reviews[seat, leg] = await caller.run_while_connected(work, "long")
    return reply(table.reviews[seat, leg])
