"""Dealing and opening a table's match, and drawing what its page shows."""

from io import BytesIO

import msgspec
import segno
from msgspec.structs import replace

from downhill.engine.match import Match
from downhill.engine.record import Player, Record, dumps
from downhill.engine.replay import loads, replay
from downhill.games import GAMES, find_plugin
from downhill.plugin.presenter import BaseBoard
from downhill.server.storage.store import StoredTable
from downhill.server.tables.config import Seat, TableConfig
from downhill.server.tables.timed_match import TimedMatch
from downhill.server.tables.updates import frames_of
from downhill.server.world import Luck


def deal(luck: Luck, config: TableConfig) -> TimedMatch:
    """Return the match that the config describes, not yet begun, or raise `SetupError`."""
    plugin, seats = find_plugin(config.game), config.taken
    picks = [seat.pick for seat in seats]
    setup = plugin.setup_from_lobby(len(seats), config.options, luck.random("set-up"), picks)
    players = [Player(seat.name, seat.bot) for seat in seats]
    match = Match(plugin.game, setup, players, luck.chance("start"))
    plugin.check_bots(match.state, [seat.bot for seat in seats], timed=True)
    return TimedMatch(match, began=0)


def check_setup(luck: Luck, config: TableConfig) -> int:
    """Return the edition that would be played, or raise whatever would be wrong at the start."""
    plugin = find_plugin(config.game)
    missing = plugin.seat_counts(config.options)[0] - len(config.taken)
    dealt = deal(luck, replace(config, seats=(*config.taken, *[Seat("Anyone")] * missing)))
    return plugin.edition_of(dealt.setup)


def open_record(text: str, now: float) -> TimedMatch:
    match = TimedMatch(loads(text, GAMES), now)
    match.forget_old_states()
    return match


def record_text(stored: StoredTable) -> str | None:
    """Return a stored game's record, if it is over."""
    _, match = stored.load()
    return dumps(match.record()) if match and not match.deciders else None


def board(game: str, view: object) -> BaseBoard:
    return find_plugin(game).presenter.board(view)


def prompt_json(game: str, view: object) -> bytes:
    return msgspec.json.encode(find_plugin(game).presenter.prompt(view))


def frames_json(record: Record, first: int) -> bytes:
    return msgspec.json.encode(frames_of(replay(record, GAMES), first))


def qr_code(link: str) -> str:
    svg = BytesIO()
    segno.make_qr(link).save(svg, kind="svg", scale=6, light="#fff")
    return svg.getvalue().decode()
