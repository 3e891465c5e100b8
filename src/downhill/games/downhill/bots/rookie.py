"""The rookie: rides by rules of thumb, and looks no further than the next round."""

from collections.abc import Sequence
from random import Random

from downhill.engine.odds import pass_chance
from downhill.games.downhill.bots.route import Route
from downhill.games.downhill.rules.actions import (
    Action,
    Contact,
    Decline,
    Dial,
    Heal,
    Play,
    Scrub,
    Step,
    Trick,
)
from downhill.games.downhill.rules.brakes import brake_heat, tolerance
from downhill.games.downhill.rules.jumps import trick_check, trick_seconds
from downhill.games.downhill.rules.lookahead import with_luck
from downhill.games.downhill.rules.ruleset import Card
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.steering import Strain, strain_of, turn
from downhill.games.downhill.rules.view import View, imagine

_OVERLOOKS_SLOPES = 0.08
_SAFE_TRICK = 0.88
_WORTH_A_SCRUB = 8
_FIRST_TO_GO: tuple[Card, ...] = ("stunt", "apex-cut", "anchor", "pump", "lean", "power-slide")


class Rookie:
    """Brakes for corners, steers round hazards and keeps some Stamina in hand.

    Its mistakes are a beginner's: it hugs the Green line, never pushes, goes out of its way for no
    ramp, and now and then forgets what a slope will do to its speed.
    """

    def choose(self, view: View, actions: Sequence[Action], rng: Random) -> Action:
        race = imagine(view)
        rider = race.riders[view.me.seat]
        if race.phase == "paddock":
            return Heal() if Heal() in actions else rng.choice(actions)
        if race.question:
            return _answer(race, rider, actions)
        route = Route(race, rider)
        if race.phase == "move":
            return _step(race, rider, route, actions)
        # The rookie judges speed by eye, so two choices that are close may be mixed up.
        choices = [action for action in actions if _considered(race, rider, action)] or actions
        alert = rng.random() > _OVERLOOKS_SLOPES
        best = max(choices, key=lambda a: _score(race, rider, route, a, alert) + rng.gauss(0, 0.5))
        return _with_discard(best, actions) if isinstance(best, Play) else best


def _considered(race: Race, rider: Rider, action: Action) -> bool:
    if isinstance(action, Play):
        return not action.discard
    assert isinstance(action, Dial)
    if action.effort == "brake":
        return rider.heat + brake_heat(race.rules, action.amount) <= tolerance(race, rider)
    return action.effort != "push"


def _score(race: Race, rider: Rider, route: Route, action: Action, alert: bool) -> float:
    trial = with_luck(race, rider.seat, action)
    then = trial.riders[rider.seat]
    cards = len(then.played) - len(rider.played)
    return route.worth(trial, then, sees_slopes=alert) - 0.3 * then.heat - 0.6 * cards


def _with_discard(play: Play, actions: Sequence[Action]) -> Play:
    discards = (Play(play.cards, card) for card in _FIRST_TO_GO)
    return next((choice for choice in discards if choice in actions), play)


def _step(race: Race, rider: Rider, route: Route, actions: Sequence[Action]) -> Action:
    here = race.under(rider)
    scrubs = [action for action in actions if isinstance(action, Scrub)]
    ahead = race.track.hexes[here.steps["ahead"]]
    if scrubs and (turn(race.track, here, ahead) or route.danger(ahead) > _WORTH_A_SCRUB):
        return scrubs[-1]

    def cost(step: Step) -> float:
        rolls = step.way != "ahead" and strain_of(race, rider, step.way) is Strain.ROLL
        target = race.track.hexes[here.steps[step.way]]
        saved = 0.1 * step.line + step.hop * (route.danger(target) - 1)
        return route.cost(here, step.way) + 4 * rolls - saved

    return min((action for action in actions if isinstance(action, Step)), key=cost)


def _answer(race: Race, rider: Rider, actions: Sequence[Action]) -> Action:
    if Contact(pay=True) in actions:
        steady = race.rules.gears[rider.gear - 1].control_dice > 2
        return Contact(pay=rider.stamina > (4 if steady else 2))
    if tricks := [action for action in actions if isinstance(action, Trick)]:
        if race.meet.mode == "elimination":
            return Decline()
        checks = {trick: trick_check(race, rider, trick.name) for trick in tricks}
        safe = [
            t for t, check in checks.items() if pass_chance(check.dice, check.need) > _SAFE_TRICK
        ]
        return max(safe, key=lambda t: trick_seconds(race, rider, t.name)) if safe else Decline()
    return actions[0]
