"""The dial as a player meets it: what each gear gives, and where each effort leads."""

from collections.abc import Sequence

from downhill.games.downhill.rules.actions import Action, Dial
from downhill.games.downhill.rules.brakes import max_brake
from downhill.games.downhill.rules.decisions import refusal
from downhill.games.downhill.rules.dials import GEARS, every_dial, pedal_gain
from downhill.games.downhill.rules.events import Changed
from downhill.games.downhill.rules.lookahead import with_luck
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.rules.steering import control_dice
from downhill.games.downhill.rules.velocity import Band, band
from downhill.games.downhill.table.choices import DialPrompt, GearChoice, RefusedDial, Setting
from downhill.games.downhill.table.forecast import dial_odds, draft_range, forecast

_DRIVING = ("coast", "pedal", "push")


def dial_prompt(race: Race, seat: int, legal: Sequence[Action]) -> DialPrompt:
    hardest = max(race.rules.speed.max_brake, max_brake(race.rules, race.weather))
    dials = every_dial(race.rules.speed.max_push, hardest)
    settings = {dial: _setting(race, seat, dial) for dial in dials if dial in legal}
    for gear in GEARS:
        _mark_the_pointless(
            [it for dial, it in settings.items() if dial.gear == gear and dial.effort in _DRIVING]
        )
    return DialPrompt(
        dials=[settings.get(it) or RefusedDial(it, refusal(race, seat, it)) for it in dials],
        gears=[_gear(race, seat, gear, legal) for gear in GEARS],
        neutral=_neutral(race.riders[seat].gear, settings),
    )


def _neutral(gear: int, settings: dict[Dial, Setting]) -> Dial:
    coast, pedal = Dial(gear, "coast"), Dial(gear, "pedal")
    stands_still = not settings[coast].forecast.velocity
    return pedal if stands_still and pedal in settings else coast


def _mark_the_pointless(efforts: list[Setting]) -> None:
    """Point each effort at an easier one that is sure to be as fast. The easiest comes first."""
    for place, setting in enumerate(efforts):
        most = setting.velocities[-1][0]
        as_fast = (it.action for it in efforts[:place] if it.velocities[0][0] >= most)
        setting.no_faster_than = next(as_fast, None)


def _gear(race: Race, seat: int, gear: int, legal: Sequence[Action]) -> GearChoice:
    rules, weather, talents = race.rules, race.weather, race.riders[seat].talents
    own, coast = rules.gears[gear - 1], Dial(gear, "coast")
    return GearChoice(
        gear=gear,
        pedal=pedal_gain(rules, weather, talents, gear),
        up_to=min(own.up_to + talents.gear_reach, rules.speed.top),
        corner_dice=control_dice(rules, weather, talents, gear, in_corner=True, shift=False),
        shift_dice=control_dice(rules, weather, talents, gear, in_corner=False, shift=True),
        refusal=None if coast in legal else refusal(race, seat, coast),
    )


def _setting(race: Race, seat: int, dial: Dial) -> Setting:
    after = with_luck(race, seat, dial)
    rider, then = race.riders[seat], after.riders[seat]
    # Overheating resets the gauge, which mustn't make harder braking look cooler.
    reset = sum(
        it.by
        for it in after.events
        if isinstance(it, Changed) and (it.seat, it.stat, it.cause) == (seat, "heat", "overheat")
    )
    odds = dial_odds(race, seat, dial)
    ahead = forecast(odds.likeliest, seat)
    rules, weather = race.rules, race.weather
    dice = control_dice(rules, weather, rider.talents, dial.gear, in_corner=False, shift=False)
    return Setting(
        action=dial,
        velocities=odds.velocities,
        mishaps=odds.mishaps,
        stamina=then.stamina - rider.stamina,
        heat=then.heat - rider.heat - reset,
        forecast=ahead,
        draft=draft_range(race, seat, dial) if dial.effort == "draft" else None,
        control_dice=dice if band(rules, ahead.velocity) >= Band.HIGH else None,
    )
