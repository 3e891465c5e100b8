"""Hints: the ace's choices, with their reasons."""

from downhill.engine.errors import IllegalActionError
from downhill.formats.chances import percent
from downhill.games.road.bots.directors import Ace
from downhill.games.road.course.tiles import square_number
from downhill.games.road.rules.actions import Action, Eat, Orders, Ride
from downhill.games.road.rules.decisions import action_for, legal_actions
from downhill.games.road.rules.moves import legal_moves
from downhill.games.road.rules.state import Race
from downhill.games.road.table import forecast
from downhill.plugin.coach import Choice, Hint

_MOST_HINTS = 5


def hint(view: Race) -> Hint:
    actions = [] if view.seat is None else legal_actions(view, view.seat)
    if not actions:
        raise IllegalActionError("There is nothing to decide just now.")
    if isinstance(actions[-1], Eat):
        ranking: list[tuple[float, Action]] = [(0, actions[-1])]
    elif view.phase == "orders":
        ranking = [(0, Ace().orders(view, Orders((), True) in actions))]
    else:
        ranking = Ace().ranking(view)[:_MOST_HINTS]
    best = ranking[0][0]
    choices = [_choice(view, action, f"+{turns - best:.2f} turns") for turns, action in ranking]
    return Hint(None, choices)


def _choice(view: Race, action: Action, cost: str) -> Choice:
    name, reason, path = "Hold", "The peloton is still the cheaper way on.", []
    if isinstance(action, Eat):
        name, reason = f"Feed your {action.rider}", f"That is {action.energy} energy to spend."
    elif isinstance(action, Orders):
        who = " and ".join(action.front).capitalize() or "Nobody"
        name = f"{who} to the front{', and pursue' * action.pursue}"
        reason = "The back is cheaper until it is time to go."
        if action.pursue:
            reason = "The break could win."
    elif isinstance(action, Ride) and view.seat is not None:
        rider = view.rider(view.seat, action.rider)
        move = next(m for m in legal_moves(view, rider) if action_for(rider, m) == action)
        about = forecast.describe(view, rider, move)
        does = "attacks" if rider.in_peloton else "rides"
        name = f"{action.rider.capitalize()} {does} {action.squares}, in lane {action.lane + 1}"
        risks = "".join(f" {it.name}: {percent(it.chance)}." for it in about.risks)
        wheel = " It ends on a wheel." * (about.wheel is not None)
        left = " to ".join(str(rider.energy + by) for by in dict.fromkeys(about.energy))
        reason = f"It leaves {left} energy.{wheel}{risks}"
        path = [square_number(move.start + n, lane) for n, lane in enumerate(move.path, 1)]
    return Choice(name, reason, [action], path, cost=cost)
