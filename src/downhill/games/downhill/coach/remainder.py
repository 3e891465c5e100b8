"""The parts of a review's remainder that have a name: slingshots, and ending short of the line."""

from collections.abc import Sequence
from typing import NamedTuple

from downhill.games.downhill.rules.position import flag_is_out
from downhill.games.downhill.rules.results import Result
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.solver.estimator import Estimator
from downhill.games.downhill.solver.search import Search
from downhill.games.downhill.table.rivalry import shows_rivalry
from downhill.plugin.coach import Part


class Outlook(NamedTuple):
    """One of a seat's decisions, with the time expected before it and once its dice had fallen."""

    race: Race
    before: float
    after: float


def named_parts(outlooks: Sequence[Outlook], result: Result) -> list[Part]:
    if not shows_rivalry(outlooks[0].race.rules):
        return []
    parts = _slingshots(outlooks, result.seat), _short(outlooks, result)
    return [part for part in parts if part]


def _slingshots(outlooks: Sequence[Outlook], seat: int) -> Part | None:
    """Weigh each move that began with a slingshot against the same move without."""
    moves = [it for it in outlooks if it.race.phase == "move" and not it.race.question]
    firsts = {it.race.round: it for it in reversed(moves)}
    slung = [it for it in firsts.values() if it.race.move.spare]
    if not slung:
        return None
    seconds = sum(it.before - _without_slingshot(it.race, seat) for it in slung)
    count = "one move" if len(slung) == 1 else f"{len(slung)} moves"
    return Part("Slingshots", seconds, f"Slingshots is what the extra hexes of {count} saved.")


def _without_slingshot(race: Race, seat: int) -> float:
    race = race.copy()
    race.move.left -= race.move.spare
    race.move.spare = race.riders[seat].slingshot = 0
    return Search(Estimator(race, seat)).time(race)


def _short(outlooks: Sequence[Outlook], result: Result) -> Part | None:
    """Weigh the race's ending early against riding on to the line, as the coach had expected."""
    if not result.short or result.time is None:
        return None
    seconds = result.time - outlooks[-1].after
    ending = next((n for n, it in enumerate(outlooks) if flag_is_out(it.race)), None)
    if ending:
        seconds += outlooks[ending].before - outlooks[ending - 1].after
    note = f"Short compares the {result.short} s charged for ending short with riding to the line."
    return Part("Short", seconds, note)
