"""A player's own record and career. No route takes a player's id, or gives one."""

from functools import partial
from typing import Annotated

from fastapi import Depends, Query, Response
from msgspec import Struct

from downhill.games import find_plugin
from downhill.server.http.common import ThisCaller, ThisTable, new_router, reply
from downhill.server.results.career import Career, career
from downhill.server.results.head_to_head import Rivals, head_to_head
from downhill.server.results.history import History, history
from downhill.server.results.losses import Losses, losses, review_next
from downhill.server.results.outcome import Outcome, outcome
from downhill.server.results.profile import Profile, profile

router = new_router()


class Replies(Struct):
    """What each route answers. The page's types are written from this."""

    profile: Profile
    history: History
    rivals: Rivals
    losses: Losses
    career: Career
    outcome: Outcome | None


async def _player(caller: ThisCaller) -> str:
    return caller.signed_in.player.id


async def _game(game: str) -> str:
    return find_plugin(game).game.id


ThisPlayer = Annotated[str, Depends(_player)]
ThisGame = Annotated[str, Depends(_game)]
Before = Annotated[int | None, Query(ge=1, lt=2**63)]


@router.get("/record")
async def read_profile(player: ThisPlayer, caller: ThisCaller) -> Response:
    return reply(profile(caller.club.store, player))


@router.get("/record/{game}/history")
async def read_history(
    player: ThisPlayer, played: ThisGame, caller: ThisCaller, before: Before = None
) -> Response:
    return reply(history(caller.club.store, player, played, before))


@router.get("/record/{game}/rivals")
async def read_rivals(player: ThisPlayer, played: ThisGame, caller: ThisCaller) -> Response:
    return reply(head_to_head(caller.club.store, player, played))


@router.get("/record/{game}/losses")
async def read_losses(player: ThisPlayer, played: ThisGame, caller: ThisCaller) -> Response:
    return reply(losses(caller.club.store, player, played))


@router.post("/record/{game}/losses")
async def review_a_race(player: ThisPlayer, played: ThisGame, caller: ThisCaller) -> Response:
    """Review one more race. The page asks again for as long as any is waiting."""
    store = caller.club.store
    await review_next(store, player, played, partial(caller.run_while_connected, lane="long"))
    return reply(losses(store, player, played))


@router.get("/record/{game}/career")
async def read_career(played: ThisGame, caller: ThisCaller) -> Response:
    return reply(career(caller.club.store, caller.device and caller.device.player.id, played))


@router.get("/tables/{id}/outcome")
async def read_outcome(table: ThisTable, caller: ThisCaller) -> Response:
    """Return what the table did to this device's player's record, or null."""
    if caller.device is None or table.state.phase != "over":
        return reply(None)
    await caller.club.filer.file(table.id)
    return reply(outcome(caller.club.store, caller.device.player.id, table.id, table.state))
