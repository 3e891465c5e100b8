"""What only the page is sent about a table. All of it is built from views.

`Any` marks what is the game's own, which the page hands to that game's view unread.
"""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from downhill.engine.record import Player
from downhill.formats.house_rules import Notice
from downhill.plugin.presenter import BaseBoard, Note
from downhill.server.tables.state import TableState


class Introduction(Struct, kw_only=True):
    id: str
    game: str
    players: Sequence[Player]
    hints: bool
    has_review: bool
    has_rulebook: bool
    house_rules: Notice | None
    board: BaseBoard


class Happening(Struct):
    what: Any
    note: Note | None


class Frame(Struct):
    """One action's outcome: its events, and the public scene after them."""

    seat: int | None
    events: Sequence[Happening]
    scene: Any


class Progress(Struct, kw_only=True):
    first: int
    """The number of the first of `frames`."""
    frames: Sequence[Frame]
    people_to_play: Sequence[int]
    bots_to_play: bool


class SeatPrompt(Struct, kw_only=True):
    seat: int
    decision: str
    can_undo: bool
    prompt: Any


class Update(Progress, kw_only=True):
    epoch: str
    """Changes when history is rewritten."""
    standings: Sequence[Any]
    """Empty until the end."""
    seat: SeatPrompt | None


def introduction(id: str, state: TableState) -> Introduction:
    match, plugin = state.match, state.plugin
    return Introduction(
        id=id,
        game=match.game.id,
        players=match.players,
        hints=state.allows_hints,
        has_review=bool(plugin.coach and plugin.coach.review),
        has_rulebook=plugin.rulebook is not None,
        house_rules=plugin.tuning.notice(match.setup) if plugin.tuning else None,
        board=plugin.presenter.board(match.view(None)),
    )


def update(state: TableState, seat: int | None, epoch: str, since: int) -> Update:
    """Return the frames that a page lacks, and the prompt for the seat that it is showing."""
    follows = epoch == state.config.epoch and since <= len(state.match.history)
    return Update(
        **asdict(progress(state, since if follows else 0)),
        epoch=state.config.epoch,
        standings=state.match.standings,
        seat=None if seat is None else _prompt(state, seat),
    )


def progress(state: TableState, first: int) -> Progress:
    return Progress(
        first=first,
        frames=_frames(state, first),
        people_to_play=state.people_to_play,
        bots_to_play=state.bots_to_play,
    )


def _prompt(state: TableState, seat: int) -> SeatPrompt:
    return SeatPrompt(
        seat=seat,
        decision=state.decision(seat),
        can_undo=state.undo_point(seat) is not None,
        prompt=state.plugin.presenter.prompt(state.match.view(seat)),
    )


def _frames(state: TableState, first: int) -> list[Frame]:
    match, presenter = state.match.with_states(first), state.plugin.presenter
    names = [player.name for player in match.players]
    frames = []
    for number, (after, events) in enumerate(match.history[first:], start=first):
        view = match.game.view(after, None)
        told = [Happening(event, presenter.tell(event, view, names)) for event in events]
        seat = match.entries[number - 1].seat if number else None
        frames.append(Frame(seat, told, presenter.scene(view)))
    return frames
