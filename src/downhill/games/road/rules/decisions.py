"""Which actions are legal, why the others aren't, and what each one does."""

from itertools import combinations

from downhill.engine.chance import Chance
from downhill.games.road.rules import feed
from downhill.games.road.rules.actions import Action, Eat, Hold, Orders, Ride
from downhill.games.road.rules.events import Ordered
from downhill.games.road.rules.moves import Move, in_reach, legal_moves
from downhill.games.road.rules.riding import ride
from downhill.games.road.rules.state import Race, Rider
from downhill.games.road.rules.turns import decider


def movers(race: Race, seat: int) -> list[Rider]:
    """Return the deciding team's riders who may move now."""
    if race.mover is not None:
        return [race.riders[race.mover]]
    return [r for r in race.team(seat) if r.where == "front" and race.phase == "attacks"]


def action_for(rider: Rider, move: Move) -> Ride:
    return Ride(rider.kind, len(move.path), move.lane)


def legal_actions(race: Race, seat: int) -> list[Action]:
    if seat != decider(race):
        return []
    actions: list[Action] = [Hold()] if race.phase == "attacks" else []
    actions += [action_for(r, move) for r in movers(race, seat) for move in legal_moves(race, r)]
    if race.phase == "orders":
        kinds = [rider.kind for rider in race.team(seat) if rider.in_peloton]
        fronts = [front for n in range(len(kinds) + 1) for front in combinations(kinds, n)]
        choices = [False] if pursuit_refusal(race, seat) else [False, True]
        actions += [Orders(front, pursue) for front in fronts for pursue in choices]
    return [*actions, *meals(race, seat)]


def meals(race: Race, seat: int) -> list[Eat]:
    racing = (rider for rider in race.team(seat) if not rider.place)
    return [Eat(r.kind, tile) for r in racing for tile in dict.fromkeys(race.feed[r.number])]


def pursuit_refusal(race: Race, seat: int) -> str | None:
    if not race.pursuits[seat]:
        return "Your team has no pursuits left."
    is_full = race.pursuing >= race.rules.peloton.pursuits_a_turn
    return "The peloton can take no more pursuits this turn." if is_full else None


def refusal(race: Race, seat: int, action: Action) -> str:
    """Return why an action is illegal."""
    if seat != decider(race):
        return "The race is over." if race.phase == "over" else f"It isn't seat {seat}'s turn."
    if isinstance(action, Eat):
        return "That rider holds no such feed tile."
    if isinstance(action, Orders) and race.phase == "orders":
        reason = pursuit_refusal(race, seat) if action.pursue else None
        return reason or "Only riders in the peloton go to its front, and each is named once."
    rider = next((r for r in movers(race, seat) if r.kind == getattr(action, "rider", None)), None)
    if rider is None or not isinstance(action, Ride):
        if race.mover is not None:
            return f"It is your {race.riders[race.mover].kind} who must move."
        if race.phase == "attacks":
            return "Attack from the front of the peloton, or hold."
        return "Give your orders."
    move = next((m for m in in_reach(race, rider) if action_for(rider, m) == action), None)
    if move is None:
        return "That square is taken, cut off or out of reach."
    if rider.in_peloton and action.squares < race.rules.peloton.least_attack:
        return f"An attack is at least {race.rules.peloton.least_attack} squares."
    doubled = ", in case of a crack" * move.crack
    return f"That needs {move.needs} energy{doubled}, and there is {rider.energy}."


def resolve(race: Race, seat: int, action: Action, chance: Chance) -> None:
    if isinstance(action, Eat):
        feed.eat(race, race.rider(seat, action.rider), action.energy)
    elif isinstance(action, Ride):
        rider = race.rider(seat, action.rider)
        move = next(m for m in legal_moves(race, rider) if action_for(rider, m) == action)
        ride(race, rider, move, chance)
        race.mover = None
        if race.phase == "attacks" and not movers(race, seat):
            race.waiting = race.waiting[1:]
    else:
        race.waiting = race.waiting[1:]
        if isinstance(action, Orders):
            _give_orders(race, seat, action)


def _give_orders(race: Race, seat: int, orders: Orders) -> None:
    for rider in race.team(seat):
        if rider.in_peloton:
            rider.where = "front" if rider.kind in orders.front else "back"
    race.pursuing += orders.pursue
    race.pursuits = tuple(n - (orders.pursue and at == seat) for at, n in enumerate(race.pursuits))
    front = tuple(rider.number for rider in race.team(seat) if rider.where == "front")
    race.events.append(Ordered(seat, front, orders.pursue))
