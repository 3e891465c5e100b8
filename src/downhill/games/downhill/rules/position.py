"""Putting a rider on a hex, and ending a move."""

from downhill.engine.chance import Chance
from downhill.games.downhill.mountain.hexes import Hex
from downhill.games.downhill.rules.events import Finished, Moved, Travel
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.tokens import turn_up


def enter(race: Race, rider: Rider, hex: Hex, how: Travel, chance: Chance) -> None:
    rider.hex = hex.index
    race.events.append(Moved(rider.seat, hex.index, how))
    if hex.spot and hex.index not in race.tokens:
        turn_up(race, hex.index, chance)
    if hex.finish and rider.status == "riding":
        rider.status = "finished"
        rider.last_round = race.round
        rider.crossed = sum(other.status == "finished" for other in race.riders)
        race.events.append(Finished(rider.seat, rider.crossed))
        end_move(race, rider)


def end_move(race: Race, rider: Rider) -> None:
    """End the move if it is this rider's, and not if they are a rival who was knocked down."""
    if race.move.seat == rider.seat:
        race.move.left = 0


def flag_is_out(race: Race) -> bool:
    """Return whether a rider over the line has made this round the last."""
    if race.rules.race.ride_out or race.meet.mode == "elimination":
        return False
    return any(rider.crossed for rider in race.riders)


def furthest_first(race: Race, rider: Rider) -> tuple[int, int]:
    """Return a sort key: further ahead, then the starting order."""
    return race.track.hexes_left[rider.hex], rider.start
