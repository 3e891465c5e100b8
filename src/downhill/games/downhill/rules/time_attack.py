"""Time Attack: splits against a ghost, medals and style."""

from msgspec.structs import asdict, replace

from downhill.games.downhill.rules import ledger
from downhill.games.downhill.rules.events import Split
from downhill.games.downhill.rules.meet import Trial
from downhill.games.downhill.rules.results import Medal, TrialResult
from downhill.games.downhill.rules.ruleset import Ruleset
from downhill.games.downhill.rules.state import Race


def medal_times(rules: Ruleset, trial: Trial) -> dict[Medal, int]:
    """Return the slowest time that earns each medal."""
    over, par = rules.medals, trial.par
    return {"gold": par + over.gold, "silver": par + over.silver, "bronze": par + over.bronze}


def clock(race: Race) -> float:
    """Return the ledger so far, with this round charged by how much of its move is ridden."""
    rider, seconds = race.riders[0], race.rules.ledger
    unridden = min(race.move.left / max(rider.velocity, 1), 1)
    falls = seconds.wipeout * rider.wipeouts
    return round(seconds.round * (race.round - unridden) + falls - rider.trick_seconds, 1)


def take_splits(race: Race, trial: Trial) -> None:
    """Take a split for each sector that the rider has just left. The last is the final time."""
    ghosts = trial.ghost.splits if trial.ghost else ()
    while (sector := len(race.meet.splits)) < race.under(race.riders[0]).sector:
        seconds = clock(race)
        gap = round(seconds - ghosts[sector], 1) if sector < len(ghosts) else None
        race.meet = replace(race.meet, splits=(*race.meet.splits, seconds))
        race.events.append(Split(0, sector, seconds, gap))


def standings(race: Race, trial: Trial) -> list[TrialResult]:
    [row] = ledger.standings(race)
    times = medal_times(race.rules, trial).items()
    earned = (medal for medal, most in times if row.time is not None and row.time <= most)
    return [TrialResult(**asdict(row), style=row.trick_seconds, medal=next(earned, None))]
