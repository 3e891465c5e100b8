"""The last round: who can end the race, and what each rider needs from it."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from downhill.games.downhill.mountain.ahead import ahead_of
from downhill.games.downhill.rules import series
from downhill.games.downhill.rules.dials import geared, gears_from, pedal_gain
from downhill.games.downhill.rules.jumps import air_at, counted_hexes, trick_check, trick_prize
from downhill.games.downhill.rules.position import flag_is_out
from downhill.games.downhill.rules.results import Result
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.table import reckoning
from downhill.games.downhill.table.wording import hex_count

_PLACES = ("1st", "2nd", "3rd", "4th", "5th")


class LastRound(Struct):
    flag: bool
    """Whether a rider is over the line. If not, one can reach it this round."""
    seat: int
    """That rider."""
    needs: dict[int, str]
    """What each rider who has yet to move must do, if the rivals ride their whole moves."""


def last_round(race: Race) -> LastRound | None:
    """Return how the race would end this round, or None if it isn't about to."""
    rides = [_likely_ride(race, rider) for rider in race.riders]
    if reckoning.is_over(race) or not reckoning.ends_with(race, rides):
        return None
    left = race.track.hexes_left
    enders = [it for it in race.riders if it.crossed or left[it.hex] <= rides[it.seat]]
    first = min(enders, key=lambda it: (not it.crossed, it.crossed, left[it.hex], it.start))
    needs = {it.seat: _need(race, it, rides) for it in race.riders if rides[it.seat]}
    return LastRound(flag_is_out(race), first.seat, needs)


def _likely_ride(race: Race, rider: Rider) -> int:
    """Return the hexes left in the rider's move. At the dial, that is after a push."""
    if race.phase != "dial" or not rider.active:
        return reckoning.to_ride(race, rider)
    return _pushed(race, rider) + rider.slingshot


def _pushed(race: Race, rider: Rider) -> int:
    """Return the Velocity after the hardest push in the best gear, if each die adds 1."""
    if race.on_ice(rider):
        return rider.velocity
    rules, talents = race.rules, rider.talents
    gears = (rider.gear,) if rider.gear_stuck else gears_from(rider.gear)
    push = min(rules.speed.max_push, rider.stamina - 1)
    gains = {gear: pedal_gain(rules, race.weather, talents, gear) + push for gear in gears}
    return max(geared(rules, talents, gear, rider.velocity, gains[gear]) for gear in gears)


def _need(race: Race, rider: Rider, rides: Sequence[int]) -> str:
    """Return the least that wins, or else the least that takes the best place within reach."""
    rivals = [reckoning.at_the_flag(race, it, rides[it.seat]) for it in race.riders if it != rider]
    left = race.track.hexes_left[rider.hex]
    reach = min(rides[rider.seat], left)
    ended = reckoning.ends_with(race, [n * (seat != rider.seat) for seat, n in enumerate(rides)])

    def place(hexes: int, tricks: int = 0) -> int:
        hoped = replace(rider, trick_seconds=rider.trick_seconds + tricks)
        return _place(race, [*rivals, reckoning.at_the_flag(race, hoped, hexes)], rider.seat)

    def ride(hexes: int) -> str:
        if hexes == left:
            return "reach the line"
        return f"get within {hex_count(left - hexes)} of the line" if hexes else "stay upright"

    best = place(reach)
    win = "To win the stage" if race.meet.mode == "world-cup" else "To win"
    if race.meet.mode == "heats" and race.meet.leg < len(race.meet.tracks) - 1:
        win = "To lead"
    if best > 1 and (prizes := _tricks_on_offer(race, rider, reach)):
        flown = min(_with_free_air(race, rider, reach), left)
        enough = (seconds for seconds in range(1, max(prizes) + 1) if place(flown, seconds) == 1)
        if seconds := next(enough, 0):
            tricks = "a trick" if seconds <= min(prizes) else f"{seconds} s of tricks"
            return f"{win}: {ride(flown)} and land {tricks}"
    if best == len(race.riders):
        if not ended:
            return "Crossing now leaves you last"
        if any(hexes for seat, hexes in enumerate(rides) if seat != rider.seat):
            return "Only a rival's mishap can gain you a place"
        return "No line can gain you a place"
    # With no rival to end the race, stopping short settles nothing.
    least = next(hexes for hexes in range(0 if ended else reach, reach + 1) if place(hexes) == best)
    return f"{win if best == 1 else f'For {_PLACES[best - 1]}'}: {ride(least)}"


def _tricks_on_offer(race: Race, rider: Rider, hexes: int) -> list[int]:
    """Return the seconds that each trick would save, if the rider has a ramp within reach."""
    if not _air(race, rider) and ahead_of(race.track, rider.hex).ramp > hexes:
        return []
    tricks = (it for it in race.rules.tricks if trick_check(race, rider, it).odds)
    return [trick_prize(race.rules, rider.talents, it) for it in tricks]


def _with_free_air(race: Race, rider: Rider, hexes: int) -> int:
    """Return how far a move of that many hexes goes, with a landed trick."""
    air = _air(race, rider) or air_at(race.rules, rider.velocity)
    return hexes + air + 1 - counted_hexes(race.rules, air, trick=True)


def _air(race: Race, rider: Rider) -> int:
    return race.move.air if race.phase == "move" and race.move.seat == rider.seat else 0


def _place(race: Race, rows: Sequence[Result], seat: int) -> int:
    """Return the seat's place among these rows, or in heats, over all the runs."""
    order: Sequence[Result] = reckoning.ranked(race, rows)
    if race.meet.mode == "heats":
        meet = replace(race.meet, results=(*race.meet.results, tuple(order)))
        order = series.standings(meet, race.rules)
    return [row.seat for row in order].index(seat) + 1
