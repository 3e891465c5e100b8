"""What the table's figures about rivals share."""

from downhill.games.downhill.rules.ruleset import Ruleset
from downhill.games.downhill.rules.state import Race


def shows_rivalry(rules: Ruleset) -> bool:
    """Return whether the table points out wheels, slingshots and rivals in the way.

    In the first edition they are worth too little to take up the room.
    """
    return rules.edition > 1


def still_to_move(race: Race, seat: int) -> list[int]:
    """Return the rivals who move after that seat, in this round's order of play."""
    later = race.order[race.order.index(seat) + 1 :] if seat in race.order else ()
    return [rival for rival in later if race.riders[rival].active]


def unopposed(race: Race, seat: int) -> Race:
    """Return the race with that seat's rivals too slow for any contact."""
    race = race.copy()
    for rival in race.riders:
        if rival.seat != seat:
            rival.velocity = 0
    return race
