"""Open a record by playing it again, through the rules."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import msgspec

from downhill.engine.chance import RandomChance, ScriptedChance, ScriptError
from downhill.engine.errors import DownhillError, RecordError, SetupError, unknown
from downhill.engine.game import AnyGame
from downhill.engine.match import AnyMatch, Match
from downhill.engine.record import Record, parse, plain


def loads(text: str, games: Mapping[str, AnyGame], source: str = "the record") -> AnyMatch:
    """Return a saved game, checked from end to end. An unfinished one can be played on."""
    try:
        record, sealed = parse(text)
        # Replaying comes before the checksum, because it can say where the change is.
        match = replay(record, games)
        _check_result(record, match)
        if not sealed:
            raise RecordError("it was altered after it was saved: its checksum doesn't match")
    except RecordError as error:
        raise RecordError(f"Can't open {source}: {str(error).rstrip('.')}.") from None
    return match


def replay(record: Record, games: Mapping[str, AnyGame]) -> AnyMatch:
    """Return the match that the record's entries lead to, under the record's revision."""
    game = _game_of(record, games)
    with _blaming("its set-up", ScriptedChance(record.luck)) as chance:
        match = Match(game, _setup_of(record, game), record.players, chance)
    for number, entry in enumerate(record.entries, start=1):
        with _blaming(f"entry {number}", ScriptedChance(entry.luck)) as match.chance:
            match.play(entry.seat, match.read_action(entry.action))
    match.chance = RandomChance()
    return match


def _game_of(record: Record, games: Mapping[str, AnyGame]) -> AnyGame:
    if record.game not in games:
        raise RecordError(f"it may need a newer release. {unknown('game', record.game, games)}")
    game = games[record.game]
    if record.revision > game.newest_revision:
        raise RecordError(
            f"it was played under revision {record.revision} of the rules, and this release "
            f"knows up to revision {game.newest_revision}. Upgrade Downhill to open it"
        )
    if record.revision < 1:
        raise RecordError(f"it is damaged: its revision is {record.revision}, and the first is 1")
    return game


def _setup_of(record: Record, game: AnyGame) -> object:
    setup = msgspec.convert(record.setup, game.setup_type)
    if setup != game.with_revision(setup, game.newest_revision):
        raise SetupError("a revision belongs beside the set-up, not in it")
    return game.with_revision(setup, record.revision)


@contextmanager
def _blaming(place: str, chance: ScriptedChance) -> Iterator[ScriptedChance]:
    try:
        yield chance
        if chance.unused:
            raise ScriptError("it holds a roll or draw that the rules don't call for")
    except (DownhillError, ScriptError, msgspec.ValidationError) as error:
        raise RecordError(f"it is damaged or altered at {place}: {error}") from None


def _check_result(record: Record, match: AnyMatch) -> None:
    played = plain(match.standings)
    # A later release may add columns, so only those that were saved are compared.
    if len(played) != len(record.standings) or any(
        row.get(column) != value
        for row, saved in zip(played, record.standings, strict=True)
        for column, value in saved.items()
    ):
        raise RecordError("it was altered: its standings aren't those that its entries lead to")
