"""What one finished table did to a player's record."""

from typing import Literal

from msgspec import Struct

from downhill.server.results.career import CareerChapter, CareerStage, career
from downhill.server.results.eligibility import stage_attempted
from downhill.server.results.history import PastRace, past_race
from downhill.server.results.profile import anchors
from downhill.server.results.rows import rating_of
from downhill.server.storage.store import Store
from downhill.server.tables.state import TableState

_EARLIER_WINS = """SELECT count(*), total(unrated IS NULL) FROM results
    CROSS JOIN races ON id = race_id WHERE player_id = ? AND stage = ? AND race_id < ?"""
StageResult = Literal["lost", "won", "starred", "repeated"]


class CareerStep(Struct, kw_only=True):
    result: StageResult
    """`starred` is the first star for a stage that had been won, and `repeated` adds nothing."""
    stage: CareerStage
    chapter: CareerChapter
    opened: CareerChapter | None
    """The chapter to play next, if this win ended the one before."""
    finished: bool
    """Whether this was the last win that the whole career needed."""
    next: CareerStage | None


class Outcome(Struct, kw_only=True):
    race: PastRace
    provisional: bool
    covered: bool
    """Whether a bot played for them, so that the rating couldn't rise."""
    passed: str | None
    """The strongest bot whose rating this race took them past."""
    career: CareerStep | None


def outcome(store: Store, player: str, table: str, state: TableState) -> Outcome | None:
    """Return the outcome, or None if the player has no result at the table."""
    if (race := past_race(store, player, table)) is None:
        return None
    before, after = race.rating_before or 0, race.rating_after or 0
    passed = [it.name for it in anchors(state.plugin.results) if before < it.points <= after]
    return Outcome(
        race=race,
        provisional=rating_of(store, player, race.game).provisional,
        covered=state.config.seat(race.seat).covered,
        passed=passed[-1] if passed else None,
        career=_step(store, player, race, race.stage or stage_attempted(state)),
    )


def _step(store: Store, player: str, race: PastRace, id: str | None) -> CareerStep | None:
    whole = career(store, player, race.game)
    found = [(each, it) for each in whole.chapters for it in each.stages if it.id == id]
    if not found:
        return None
    [(chapter, stage)], result = found, _result(store, player, race)
    unwon = [each for each in whole.chapters if not all(it.best for it in each.stages)]
    cleared = result == "won" and chapter.open and chapter not in unwon
    return CareerStep(
        result=result,
        stage=stage,
        chapter=chapter,
        opened=unwon[0] if cleared and unwon else None,
        finished=cleared and not unwon,
        next=whole.next,
    )


def _result(store: Store, player: str, race: PastRace) -> StageResult:
    if race.stage is None:
        return "lost"
    [(wins, stars)] = store.rows(_EARLIER_WINS, player, race.stage, race.number)
    if not wins:
        return "won"
    return "repeated" if stars or race.unrated else "starred"
