"""What the table's figures about rivals share."""

from downhill.games.downhill.rules.rounds import moves_before, moving_order
from downhill.games.downhill.rules.ruleset import Ruleset
from downhill.games.downhill.rules.state import Race


def shows_rivalry(rules: Ruleset) -> bool:
    """Return whether the table points out wheels, slingshots and rivals in the way.

    In the first edition they are worth too little to take up the room.
    """
    return rules.edition > 1


def still_to_move(race: Race, seat: int) -> list[int]:
    """Return the rivals who move after that seat. At the dial, that is as things stand."""
    rider = race.riders[seat]
    if race.phase == "dial":
        rivals = (it for it in race.riders if it.active and it is not rider)
        return [it.seat for it in rivals if not moves_before(race, it, rider, rider.velocity)]
    order = race.order if race.phase == "move" else moving_order(race)
    later = order[order.index(seat) + 1 :] if seat in order else ()
    return [rival for rival in later if race.riders[rival].active]


def unopposed(race: Race, seat: int) -> Race:
    """Return the race with that seat's rivals too slow for any contact."""
    race = race.copy()
    for rival in race.riders:
        if rival.seat != seat:
            rival.velocity = 0
    return race
