"""What only the page is sent about a table. All of it is built from views.

`Any` marks what is the game's own, which the page hands to that game's view unread.
"""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from downhill.engine.match import AnyMatch
from downhill.engine.record import Player
from downhill.formats.house_rules import Notice
from downhill.games import find_plugin
from downhill.plugin.presenter import BaseBoard, Note
from downhill.server.tables.state import TableState


class Introduction(Struct, kw_only=True):
    id: str
    game: str
    edition: int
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
    undo_rule: str | None
    """Why not, if it is only a rule of the game that forbids it."""
    prompt: Any


class Update(Progress, kw_only=True):
    epoch: str
    """Changes when history is rewritten."""
    standings: Sequence[Any]
    """Empty until the end."""
    seat: SeatPrompt | None


def introduction(id: str, state: TableState, board: BaseBoard) -> Introduction:
    match, plugin = state.match, state.plugin
    return Introduction(
        id=id,
        game=match.game.id,
        edition=plugin.edition_of(match.setup),
        players=match.players,
        hints=state.allows_hints,
        has_review=bool(plugin.coach and plugin.coach.review),
        has_rulebook=plugin.rulebook is not None,
        house_rules=plugin.tuning.notice(match.setup) if plugin.tuning else None,
        board=board,
    )


def first_missing(state: TableState, epoch: str, since: int) -> int:
    """Return the number of the first frame that a page lacks."""
    return since if epoch == state.config.epoch and since <= len(state.match.history) else 0


def update(state: TableState, first: int, frames: Any, seat: SeatPrompt | None) -> Update:
    """Return the update with those frames, which may already be JSON."""
    return Update(
        **asdict(progress(state, first, frames)),
        epoch=state.config.epoch,
        standings=state.match.standings,
        seat=seat,
    )


def progress(state: TableState, first: int, frames: Any) -> Progress:
    return Progress(
        first=first,
        frames=frames,
        people_to_play=state.people_to_play,
        bots_to_play=state.bots_to_play,
    )


def seat_prompt(state: TableState, seat: int, prompt: object) -> SeatPrompt:
    return SeatPrompt(
        seat=seat,
        decision=state.decision(seat),
        can_undo=state.undo_point(seat) is not None,
        undo_rule=state.undo_rule(seat),
        prompt=prompt,
    )


def frames_of(match: AnyMatch, first: int) -> list[Frame]:
    """Return the frames from that one on. The match must still hold their states."""
    presenter = find_plugin(match.game.id).presenter
    names = [player.name for player in match.players]
    frames = []
    for number, (after, events) in enumerate(match.history[first:], start=first):
        view = match.game.view(after, None)
        told = [Happening(event, presenter.tell(event, view, names)) for event in events]
        seat = match.entries[number - 1].seat if number else None
        frames.append(Frame(seat, told, presenter.scene(view)))
    return frames
