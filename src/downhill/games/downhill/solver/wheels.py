"""Following a wheel: what the rider ahead is likely to dial, and what drafting them is worth."""

from downhill.games.downhill.rules.actions import Dial
from downhill.games.downhill.rules.brakes import cooled
from downhill.games.downhill.rules.dials import GEARS, geared, legal_dials, recovered
from downhill.games.downhill.rules.drafting import draft_slingshot, rival_to_draft
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.solver.estimator import Estimator
from downhill.games.downhill.solver.timetable import DialOutcomes

_FREE_STEERING = 0.5
"""The Stamina that a drafter is spared in a round, on average."""
_GUESSES = 0.7, 0.3
"""How likely a rival is to set their best-looking dial, and the next."""


def useful_dials(race: Race, rider: Rider, dials: list[Dial]) -> list[Dial]:
    """Return the dials, but for pedalling and pushing in a gear that is too low to add anything."""
    velocity = rider.velocity
    low = [it for it in GEARS if geared(race.rules, rider.talents, it, velocity, 1) == velocity]
    return [it for it in dials if it.gear not in low or it.effort not in ("pedal", "push")] or dials


def tow_speeds(race: Race, rider: Rider) -> DialOutcomes:
    """Return each (chance, Velocity) that drafting may give, from public facts alone."""
    rival = rival_to_draft(race, rider)
    assert rival is not None
    theirs = Estimator(race, rival.seat)
    dials = [it for it in legal_dials(race, rival) if it.effort != "draft"]
    speeds: dict[int, None] = {}
    for dial in sorted(
        useful_dials(race, rival, dials), key=lambda it: theirs.after_dial(race, it)
    ):
        speeds[max(theirs.speeds(race, dial))[1]] = None
    if len(speeds) == 1:
        return [(1.0, next(iter(speeds)))]
    return list(zip(_GUESSES, speeds, strict=False))


def after_draft(
    estimator: Estimator, race: Race, gear: int, speeds: DialOutcomes, changes: tuple[int, ...]
) -> float:
    """Return the seconds to go after drafting to those speeds, with the best of these `changes`."""
    rider, rules = race.riders[estimator.seat], race.rules
    stamina = recovered(rules, rider.talents, rider.stamina)
    gauges = cooled(rules, race.weather, rider.heat), stamina, rider.adrenaline, rider.clean
    spare = max(rider.slingshot, draft_slingshot(rules, rider.talents))
    seconds = estimator.at_speeds(rider.hex, speeds, changes, gear, gauges, spare)
    return seconds - _FREE_STEERING * (0.5 + 5 / rider.stamina)
