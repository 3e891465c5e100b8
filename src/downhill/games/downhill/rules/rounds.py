"""The four phases of a round: dial, cards, move, upkeep."""

from downhill.engine.chance import Chance
from downhill.games.downhill.rules.brakes import cool
from downhill.games.downhill.rules.cards import discard, draw_up
from downhill.games.downhill.rules.checks import spur_the_last
from downhill.games.downhill.rules.crashes import retire
from downhill.games.downhill.rules.dials import declare
from downhill.games.downhill.rules.drafting import chase_slingshot, sling
from downhill.games.downhill.rules.elimination import make_cuts, still_in
from downhill.games.downhill.rules.events import MoveBegan, Retired, RoundBegan, SatOut
from downhill.games.downhill.rules.position import flag_is_out
from downhill.games.downhill.rules.state import Move, Race, Rider
from downhill.games.downhill.rules.tokens import turn_up_in_sight
from downhill.games.downhill.rules.weather import shift_weather


def deciders(race: Race) -> list[int]:
    if race.phase == "move":
        if race.question:
            return [race.question.seat]
        return [race.move.seat] if race.move.left else []
    if race.phase == "cards":
        return [race.order[race.turn]] if race.turn < len(race.order) else []
    if race.phase == "dial":
        return [r.seat for r in race.riders if race.dials[r.seat] is None and r.active]
    if race.phase == "paddock":
        return list(race.order if race.meet.mode == "heats" else race.order[:1])
    return []


def advance(race: Race, chance: Chance) -> list[int]:
    """Run the round on until someone has a decision to make or the race is over, and return who."""
    while not (seats := deciders(race)) and race.phase != "over":
        if race.phase == "dial":
            declare(race, chance)
            _set_order(race)
        elif race.phase == "cards":
            race.phase, race.order, race.turn = "move", moving_order(race), 0
        elif race.turn < len(race.order):
            begin_move(race, race.riders[race.order[race.turn]])
            race.turn += 1
        else:
            _upkeep(race, chance)
    return seats


def begin_round(race: Race, chance: Chance) -> None:
    race.round += 1
    race.phase, race.order, race.turn = "dial", (), 0
    race.events.append(RoundBegan(race.round))
    turn_up_in_sight(race, chance)
    for rider in race.riders:
        if rider.down and rider.status == "riding":
            race.events.append(SatOut(rider.seat))
            cool(race, rider)
        elif rider.wipeouts:
            sling(race, rider, chase_slingshot(race, rider), "chase")
    spur_the_last(race)


def begin_move(race: Race, rider: Rider) -> None:
    """Begin the rider's move, unless they have been knocked down since the order was fixed."""
    if rider.active:
        race.move = Move(rider.seat, rider.velocity + rider.slingshot, rider.slingshot)
        race.events.append(MoveBegan(rider.seat, race.move.left))


def moving_order(race: Race) -> tuple[int, ...]:
    """Return the order of this round's moves, once that of its cards is fixed."""
    if not race.rules.switches.leader_moves_first:
        return race.order
    left = race.track.hexes_left
    return tuple(sorted(race.order, key=lambda seat: left[race.riders[seat].hex]))


def moves_before(race: Race, rival: Rider, rider: Rider, velocity: int) -> bool:
    """Return whether the rival, as things stand, would move before a rider at that Velocity."""
    lead = race.track.hexes_left[rider.hex] - race.track.hexes_left[rival.hex]
    if lead and race.rules.switches.leader_moves_first:
        return lead > 0
    return rival.velocity >= velocity


def _set_order(race: Race) -> None:
    riders = [rider for rider in race.riders if rider.active]
    # Riders who are level take turns to go first, or the first starter would win most ties.
    flip = 1 if race.round % 2 else -1
    riders.sort(key=lambda r: (-r.velocity, race.track.hexes_left[r.hex], flip * r.start))
    race.phase, race.order, race.turn = "cards", tuple([rider.seat for rider in riders]), 0


def _upkeep(race: Race, chance: Chance) -> None:
    race.collided = ()
    for rider in race.riders:
        _clear_round(race, rider)
    if race.meet.mode == "elimination":
        make_cuts(race)
    riding = [rider for rider in race.riders if rider.status == "riding"]
    if not riding or _is_decided(race):
        _drop_stragglers(race, riding)
        race.phase = "over"
    elif race.round >= race.rules.race.last_round:
        for rider in riding:
            retire(race, rider, Retired(rider.seat, "time"))
        race.phase = "over"
    else:
        for rider in riding:
            draw_up(race, rider, chance)
        shift_weather(race, chance)
        begin_round(race, chance)


def _drop_stragglers(race: Race, riding: list[Rider]) -> None:
    if race.rules.switches.must_leave_first_sector and race.meet.mode != "elimination":
        for rider in riding:
            if race.under(rider).sector == 0:
                retire(race, rider, Retired(rider.seat, "left-behind"))


def _is_decided(race: Race) -> bool:
    if race.meet.mode == "elimination":
        return len(still_in(race)) == 1
    return flag_is_out(race)


def _clear_round(race: Race, rider: Rider) -> None:
    for card in rider.played:
        discard(race, card)
    rider.dial, rider.played, rider.drafting, rider.thrilled = None, (), False, False
    rider.slingshot = rider.roosted = 0
    rider.down = rider.down and rider.down - 1
    rider.gear_stuck = rider.gear_stuck and rider.gear_stuck - 1
    rider.brakes_out = rider.brakes_out and rider.brakes_out - 1
