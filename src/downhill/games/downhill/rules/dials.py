"""The dial: which gears and efforts may be set, and what they do once declared."""

from functools import lru_cache, partial
from typing import NamedTuple

from downhill.engine.chance import Chance, Roll
from downhill.games.downhill.rules.actions import Dial
from downhill.games.downhill.rules.brakes import brake, cool, max_brake
from downhill.games.downhill.rules.crashes import THIS_ROUND_AND_NEXT
from downhill.games.downhill.rules.drafting import draft, rival_to_draft
from downhill.games.downhill.rules.events import Cause, Declared, Mishap, Rolled
from downhill.games.downhill.rules.position import furthest_first
from downhill.games.downhill.rules.ruleset import Ruleset, Talents, Weather
from downhill.games.downhill.rules.stamina import spend
from downhill.games.downhill.rules.state import Race, Rider

GEARS = (1, 2, 3)


class _Limits(NamedTuple):
    """All that decides which dials are legal, so that their list can be cached."""

    gear: int
    gear_stuck: bool
    locked_by: str
    brakes_out: bool
    can_draft: bool
    velocity: int
    stamina: int
    max_push: int
    max_brake: int


def _limits(race: Race, rider: Rider) -> _Limits:
    max_push, hardest = race.rules.speed.max_push, max_brake(race.rules, race.weather)
    return _Limits(
        rider.gear,
        rider.gear_stuck > 0,
        race.locked_by(rider) if rider.hex in race.tokens else "",
        rider.brakes_out > 0,
        rival_to_draft(race, rider) is not None,
        rider.velocity if rider.velocity < hardest else hardest,
        rider.stamina if rider.stamina <= max_push else max_push + 1,
        max_push,
        hardest,
    )


def gears_from(gear: int) -> tuple[int, ...]:
    """Return the gears that may be dialled from this one: itself and its neighbours."""
    return GEARS[max(gear - 2, 0) : gear + 1]


def pedal_gain(rules: Ruleset, weather: Weather, talents: Talents, gear: int) -> int:
    return max(rules.gears[gear - 1].pedal + weather.pedal[gear - 1] + talents.pedal[gear - 1], 0)


def push_gain(rules: Ruleset, talents: Talents, faces: Roll) -> int | None:
    """Return the Velocity that the yellow dice add, or None for a gear failure."""
    if faces.count(1) >= rules.speed.gear_failure_ones:
        return None
    doubles_on = rules.speed.push_doubles_on + talents.push_doubles_on
    return sum([2 if face >= doubles_on else 1 for face in faces])


def geared(rules: Ruleset, talents: Talents, gear: int, velocity: int, gain: int) -> int:
    """Return the Velocity after pedalling or pushing. The gear caps it, but never lowers it."""
    reached = min(
        velocity + gain, rules.gears[gear - 1].up_to + talents.gear_reach, rules.speed.top
    )
    return max(velocity, reached)


def coasted(rules: Ruleset, talents: Talents, gear: int, velocity: int, stamina: int) -> int:
    """Return the Stamina after coasting."""
    if 1 <= velocity <= rules.gears[gear - 1].coast_up_to + talents.coast_up_to:
        stamina += rules.speed.coast_stamina
    return min(stamina + talents.coast_stamina, rules.dashboard.stamina)


def recovered(rules: Ruleset, talents: Talents, stamina: int) -> int:
    """Return the Stamina once a perk has given back what it does after any dial."""
    return min(stamina + talents.recovery, rules.dashboard.stamina)


def every_dial(max_push: int, max_brake: int) -> list[Dial]:
    return [
        dial
        for gear in GEARS
        for dial in (
            *(Dial(gear, "brake", amount) for amount in range(max_brake, 0, -1)),
            Dial(gear, "coast"),
            Dial(gear, "pedal"),
            *(Dial(gear, "push", amount) for amount in range(1, max_push + 1)),
            Dial(gear, "draft"),
        )
    ]


def legal_dials(race: Race, rider: Rider) -> tuple[Dial, ...]:
    return _dials_within(_limits(race, rider))


def dial_refusal(race: Race, rider: Rider, dial: Dial) -> str | None:
    return _refusal(_limits(race, rider), dial)


@lru_cache(maxsize=4096)
def _dials_within(limits: _Limits) -> tuple[Dial, ...]:
    dials = every_dial(limits.max_push, limits.max_brake)
    return tuple(dial for dial in dials if not _refusal(limits, dial))


def _refusal(limits: _Limits, dial: Dial) -> str | None:
    if dial.gear not in GEARS:
        return "The gears are 1, 2 and 3."
    if limits.gear_stuck and dial.gear != limits.gear:
        return "The gear is stuck this round, after a gear failure."
    if dial.gear not in gears_from(limits.gear):
        return "The gear moves one notch a round at most."
    if limits.locked_by and dial.effort != "coast":
        return f"Velocity is locked on {limits.locked_by}: you can only coast."
    match dial.effort:
        case "push" if not 1 <= dial.amount <= limits.max_push:
            return f"A push is 1 to {limits.max_push}."
        case "push" if dial.amount >= limits.stamina:
            return "Nobody may spend their last point of Stamina."
        case "brake" if limits.brakes_out:
            return "The brakes have failed for this round."
        case "brake" if not 1 <= dial.amount <= limits.max_brake:
            return f"In this weather, braking is 1 to {limits.max_brake}."
        case "brake" if dial.amount > limits.velocity:
            return "You can't brake away more Velocity than you have."
        case "draft" if not limits.can_draft:
            return "Drafting needs a fast rival just ahead in your lane, and no corner."
        case "coast" | "pedal" | "draft" if dial.amount:
            return "Only pushing and braking take an amount."
    return None


def declare(race: Race, chance: Chance) -> None:
    """Reveal the locked dials together, and carry them out."""
    dialled = [
        (rider, dial)
        for rider in sorted(race.riders, key=partial(furthest_first, race))
        if (dial := race.dials[rider.seat])
    ]
    race.dials = [None] * len(race.riders)
    # Who drafts whom is settled before any effort changes a Velocity.
    drafts = [(r, rival_to_draft(race, r)) for r, dial in dialled if dial.effort == "draft"]
    for rider, dial in dialled:
        rider.dial = dial
        race.events.append(Declared(rider.seat, dial))
        race.set(rider, "gear", dial.gear, "gear")
        _make_effort(race, rider, dial, chance)
        if rider.talents.recovery and rider.active:
            stamina = recovered(race.rules, rider.talents, rider.stamina)
            race.set(rider, "stamina", stamina, "recovery")
    # A rival can be ahead in the lane and yet no nearer the line, so go by the trail's order.
    drafts.sort(key=lambda pair: race.track.bottom_up.index(pair[0].hex))
    for rider, rival in drafts:
        if rival and rival.active:
            draft(race, rider, rival)
        else:
            _coast(race, rider)


def _make_effort(race: Race, rider: Rider, dial: Dial, chance: Chance) -> None:
    if dial.effort == "brake":
        brake(race, rider, dial.amount, chance)
        return
    if dial.effort == "coast":
        _coast(race, rider)
    elif dial.effort != "draft":
        gain = pedal_gain(race.rules, race.weather, rider.talents, rider.gear)
        _accelerate(race, rider, gain, "pedal")
        if dial.effort == "push":
            _push(race, rider, dial.amount, chance)
    cool(race, rider)


def _coast(race: Race, rider: Rider) -> None:
    if not rider.velocity and race.on_ice(rider):
        race.set(rider, "velocity", 1, race.tokens[rider.hex] or "coast")
    stamina = coasted(race.rules, rider.talents, rider.gear, rider.velocity, rider.stamina)
    race.set(rider, "stamina", stamina, "coast")


def _push(race: Race, rider: Rider, dice: int, chance: Chance) -> None:
    spend(race, rider, dice, "push")
    faces = chance.roll(dice)
    race.events.append(Rolled(rider.seat, "push", "yellow", faces))
    if (gain := push_gain(race.rules, rider.talents, faces)) is None:
        rider.gear_stuck = THIS_ROUND_AND_NEXT
        race.events.append(Mishap(rider.seat, "gear-failure", "push"))
    else:
        _accelerate(race, rider, gain, "push")


def _accelerate(race: Race, rider: Rider, gain: int, cause: Cause) -> None:
    velocity = geared(race.rules, rider.talents, rider.gear, rider.velocity, gain)
    race.set(rider, "velocity", velocity, cause)
