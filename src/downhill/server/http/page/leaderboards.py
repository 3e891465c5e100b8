"""Leaderboards, for the page: that of a game about to be set up, and that of a table."""

from collections.abc import Sequence
from functools import partial

from fastapi import Response
from msgspec import Struct
from pydantic import JsonValue

from downhill.plugin.leaderboard import BaseContest
from downhill.plugin.plugin import AnyPlugin
from downhill.server.compute.jobs import games as jobs
from downhill.server.compute.jobs.encoding import merged
from downhill.server.errors import NotFoundError
from downhill.server.http.common import Caller, ThisCaller, ThisTable, new_router, reply
from downhill.server.storage.store import Leader

router = new_router()


class Leaderboard(Struct):
    """The fields of the game's own contest are added."""

    leaders: Sequence[Leader]
    ranked: bool
    """Whether the table that was asked about has an entry."""


class Ranking(Struct):
    at_stake: bool


@router.post("/games/{game}/leaderboard")
async def for_options(game: str, options: dict[str, JsonValue], caller: ThisCaller) -> Response:
    work = partial(jobs.contest, game, options, caller.services.world.luck)
    contest = await caller.run_while_connected(work, "play")
    return _with_leaders(contest, caller, ranked=False)


@router.get("/tables/{id}/leaderboard")
async def for_table(table: ThisTable, caller: ThisCaller) -> Response:
    contest = _contest(table.state.plugin, table.state.match.setup)
    return _with_leaders(contest, caller, ranked=bool(table.state.score))


@router.get("/tables/{id}/ranking")
async def ranking(table: ThisTable) -> Response:
    """Say whether a hint, or a bot's help, would cost this game its place on a leaderboard."""
    state = table.state
    return reply(Ranking(state.phase == "playing" and state.competes))


def _contest(plugin: AnyPlugin, setup: object) -> BaseContest | None:
    return plugin.leaderboards.contest(setup) if plugin.leaderboards else None


def _with_leaders(contest: BaseContest | None, caller: Caller, *, ranked: bool) -> Response:
    if contest is None:
        raise NotFoundError("That way to play has no leaderboard.")
    leaders = caller.services.store.leaders(contest.id)
    return reply(merged(contest, Leaderboard(leaders, ranked)))
