"""Hints: the routes that give the best chance of making it."""

from contextlib import suppress

from downhill.engine.errors import IllegalActionError, SetupError
from downhill.formats.chances import percent
from downhill.games.toboggan.bots import actions_for
from downhill.games.toboggan.rules.actions import Roll
from downhill.games.toboggan.rules.check import chances, check_of, is_checked
from downhill.games.toboggan.rules.state import Chase
from downhill.games.toboggan.solver import advice
from downhill.games.toboggan.solver.advice import ranked, survival
from downhill.plugin.coach import Choice, Hint

_MOST_HINTS = 5


def hint(view: Chase) -> Hint:
    if view.seat != view.up:
        raise IllegalActionError("There is nothing to decide just now.")
    ends: dict[tuple[int, int], advice.Choice] = {}
    for choice in ranked(view, view.me, 8 * _MOST_HINTS):
        ends.setdefault((choice.route.set_off, choice.route.end), choice)
    return Hint(None, [_hint(view, it) for it in ends.values()][:_MOST_HINTS])


def prepare(view: Chase) -> None:
    with suppress(SetupError):
        for sled in view.sleds:
            survival(view, sled)


def _hint(view: Chase, choice: advice.Choice) -> Choice:
    chance, route = choice
    actions, check = actions_for(view, route), "It takes no check"
    if is_checked(view.me, route):
        passes = chances(view.settings, check_of(view, view.me, route).need)[0]
        check = f"This check passes {percent(passes)} of the time"
        # With real dice the route is played, and the roll is left to its player.
        if view.real_dice and not actions:
            check = f"Play rolls in the app. {check}"
        actions += [Roll()] * (not view.real_dice or not actions)
    return Choice(
        name=f"Speed {route.set_off} to {view.course.place(route.end)}",
        reason=f"{check}, and with best play after it you make it {chance:.1%} of the time.",
        actions=actions,
        path=[route.start, *(move.to for move in route.moves)],
        cost=f"{chance:.1%}",
    )
