"""What a choice in the paddock is worth over the stages that remain, in seconds."""

import tomllib
from collections.abc import Sequence
from functools import cache
from statistics import fmean

from downhill.games.downhill.mountain.sides import DATA
from downhill.games.downhill.rules.actions import Action, Heal, Upgrade
from downhill.games.downhill.rules.ruleset import Talents
from downhill.games.downhill.rules.state import Race

INJURY = 0.6
"""What starting with 1 less Stamina costs in a stage, on average over the four."""
_A_POINT = {
    "fails_on": -0.1, "tolerance": 0.3, "push_doubles_on": -0.7, "gear_reach": 0.5,
    "easy_shifts": 1.5, "shift_dice": 0.4, "trick_bonus": 1.5, "trick_dice": 1.5,
    "trick_seconds": 0.8, "coast_stamina": 0.7, "coast_up_to": 0.2, "ignores_contact": 1.0,
    "reroll": -1.0, "start_velocity": 0.5, "start_adrenaline": 0.7, "cards": 1.0,
    "wall_integrity": -0.5, "pedal": 0.8, "ignores_friction": 0.5, "scrub_keeps_distance": 2.0,
    "free_shifts": 2.5, "always_apex": 2.0, "recovery": 1.0, "draft_reach": 0.4, "slingshot": 0.5,
}  # fmt: skip
"""A guess at the seconds that a point of each talent saves in a stage."""


def by_worth(race: Race, seat: int, choices: Sequence[Action]) -> list[tuple[float, Action]]:
    """Return each choice after the seconds that it saves, best first."""
    rated = [(_worth(race, seat, choice), choice) for choice in choices]
    return sorted(rated, key=lambda pair: -pair[0])


def _worth(race: Race, seat: int, choice: Action) -> float:
    meet = race.meet
    if isinstance(choice, Heal):
        return INJURY * meet.injuries[seat] * (len(meet.tracks) - meet.leg - 1)
    if not isinstance(choice, Upgrade):
        return 0.0
    if choice.name not in _measured():
        return _guess(race.rules.upgrades[choice.name].talents) * (len(meet.tracks) - meet.leg - 1)
    by_athlete = _measured()[choice.name]
    own = by_athlete.get(race.riders[seat].athlete)
    return fmean(sum(stages[meet.leg :]) for stages in ([own] if own else by_athlete.values()))


def _guess(talents: Talents) -> float:
    """Return the seconds that an upgrade which was never measured saves in a stage."""
    seconds = 0.0
    for talent, worth in _A_POINT.items():
        amount = getattr(talents, talent)
        amounts = amount.values() if isinstance(amount, dict) else amount
        seconds += worth * (amount if isinstance(amount, int) else sum(amounts))
    return seconds


@cache
def _measured() -> dict[str, dict[str, list[float]]]:
    return tomllib.loads((DATA / "upgrade-worth.toml").read_text(encoding="utf-8"))
