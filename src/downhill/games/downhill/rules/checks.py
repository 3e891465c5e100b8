"""Checks, and the Adrenaline that passing them earns and that buys a second try."""

from downhill.engine.chance import Chance
from downhill.games.downhill.rules.events import Cause, Rolled
from downhill.games.downhill.rules.ruleset import Ruleset, Talents
from downhill.games.downhill.rules.state import Check, Question, Race, Rider


def attempt(race: Race, rider: Rider, check: Check, chance: Chance, *, last: bool = False) -> None:
    faces = chance.roll(check.dice, need=check.need)
    race.events.append(Rolled(rider.seat, check.cause, check.die, faces, check.need))
    if faces[0] >= check.need:
        _reward(race, rider, check)
        if check.on_pass:
            check.on_pass(race, rider, chance)
    elif not last and rider.adrenaline >= reroll_cost(race.rules, rider.talents):
        race.question = Question("reroll", rider.seat, check)
    else:
        check.on_fail(race, rider, chance)


def reroll_cost(rules: Ruleset, talents: Talents) -> int:
    return max(rules.adrenaline.reroll + talents.reroll, 1)


def reroll(race: Race, rider: Rider, check: Check, chance: Chance) -> None:
    cost = reroll_cost(race.rules, rider.talents)
    race.set(rider, "adrenaline", rider.adrenaline - cost, "reroll")
    attempt(race, rider, check, chance, last=True)


def earns_adrenaline(rules: Ruleset, rider: Rider) -> bool:
    """Return whether passing a check now would earn the rider this round's Adrenaline."""
    return rider.velocity >= rules.adrenaline.check_at and not rider.thrilled


def spur_the_last(race: Race) -> None:
    """Give its Adrenaline to whoever is alone in last place."""
    if amount := race.rules.adrenaline.for_last:
        left = race.track.hexes_left
        field = sorted([(left[r.hex], r.seat) for r in race.riders if r.status == "riding"])
        if len(field) > 1 and field[-1][0] > field[-2][0]:
            _gain(race, race.riders[field[-1][1]], amount, "last")


def _reward(race: Race, rider: Rider, check: Check) -> None:
    rules = race.rules.adrenaline
    if check.cause == "trick":
        _gain(race, rider, rules.per_trick, "trick")
    elif earns_adrenaline(race.rules, rider):
        rider.thrilled = True
        _gain(race, rider, rules.per_check, "check")


def _gain(race: Race, rider: Rider, amount: int, cause: Cause) -> None:
    most = race.rules.dashboard.adrenaline
    race.set(rider, "adrenaline", min(rider.adrenaline + amount, most), cause)
