"""The rookie: rides by rules of thumb, and looks no further than the next round."""

from collections.abc import Sequence
from random import Random

from downhill.games.downhill.bots.route import Route
from downhill.games.downhill.rules import actions as act
from downhill.games.downhill.rules.brakes import brake_heat, tolerance_of
from downhill.games.downhill.rules.jumps import trick_check, trick_prize
from downhill.games.downhill.rules.lookahead import with_luck
from downhill.games.downhill.rules.ruleset import CardRules
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.steering import Strain, strain_of
from downhill.games.downhill.rules.view import View, imagine

_OVERLOOKS_SLOPES = 0.08
_SAFE_TRICK = 0.88
_WORTH_A_SCRUB = 8


class Rookie:
    """Brakes for corners, steers round hazards and keeps some Stamina in hand.

    Its mistakes are a beginner's: it hugs the Green line, never pushes, goes out of its way for no
    ramp, and now and then forgets what a slope will do to its speed.
    """

    def choose(self, view: View, actions: Sequence[act.Action], rng: Random) -> act.Action:
        race = imagine(view)
        rider = race.riders[view.me.seat]
        if race.phase == "paddock":
            return act.Heal() if act.Heal() in actions else rng.choice(actions)
        if race.question:
            return _answer(race, rider, actions)
        route = Route(race, rider)
        if race.phase == "move":
            return _step(race, rider, route, actions)
        # The rookie judges speed by eye, so two choices that are close may be mixed up.
        choices = [action for action in actions if _considered(race, rider, action)] or actions
        alert = rng.random() > _OVERLOOKS_SLOPES
        best = max(choices, key=lambda a: _score(race, rider, route, a, alert) + rng.gauss(0, 0.5))
        return _with_discard(race, best, actions) if isinstance(best, act.Play) else best


def _considered(race: Race, rider: Rider, action: act.Action) -> bool:
    if isinstance(action, act.Play):
        return not action.discard
    assert isinstance(action, act.Dial)
    if action.effort == "brake":
        heat = rider.heat + brake_heat(race.rules, action.amount)
        return heat <= tolerance_of(race.rules, rider.talents)
    return action.effort != "push"


def _score(race: Race, rider: Rider, route: Route, action: act.Action, alert: bool) -> float:
    trial = with_luck(race, rider.seat, action)
    then = trial.riders[rider.seat]
    cards = len(then.played) - len(rider.played)
    extra = then.slingshot - rider.slingshot if cards else 0
    worth = route.worth(trial, then, sees_slopes=alert, extra=extra)
    return worth - 0.3 * then.heat - 0.6 * cards


def _with_discard(race: Race, play: act.Play, actions: Sequence[act.Action]) -> act.Play:
    discards = [
        (doubts.index(True), choice)
        for choice in actions
        if isinstance(choice, act.Play) and choice.discard and choice.cards == play.cards
        if any(doubts := _doubts(race.rules.cards[choice.discard]))
    ]
    return min(discards, key=lambda pair: pair[0])[1] if discards else play


def _doubts(card: CardRules) -> tuple[bool, ...]:
    """Return which of the rookie's reasons for throwing a card away hold, the strongest first."""
    return (
        card.trick > 0,
        card.apex,
        card.when == "scrub",
        card.control < 0,
        card.control > 0,
        card.velocity < 0,
        bool(card.gauges or card.ahead or card.behind),
    )


def _step(race: Race, rider: Rider, route: Route, actions: Sequence[act.Action]) -> act.Action:
    here = race.under(rider)
    scrubs = [action for action in actions if isinstance(action, act.Scrub)]
    ahead = race.track.hexes[here.steps["ahead"]]
    walled = strain_of(race, rider, "ahead") is Strain.WALL
    if scrubs and (walled or route.danger(ahead) > _WORTH_A_SCRUB):
        return scrubs[-1]

    def cost(step: act.Step) -> float:
        rolls = step.way != "ahead" and strain_of(race, rider, step.way) is Strain.ROLL
        target = race.track.hexes[here.steps[step.way]]
        saved = 0.1 * step.line + step.hop * (route.danger(target) - 1)
        return route.cost(here, step.way) + 4 * rolls - saved

    return min((action for action in actions if isinstance(action, act.Step)), key=cost)


def _answer(race: Race, rider: Rider, actions: Sequence[act.Action]) -> act.Action:
    if act.Contact(pay=True) in actions:
        steady = race.rules.gears[rider.gear - 1].control_dice > 2
        return act.Contact(pay=rider.stamina > (4 if steady else 2))
    if tricks := [action for action in actions if isinstance(action, act.Trick)]:
        if race.meet.mode == "elimination":
            return act.Decline()
        safe = [it for it in tricks if trick_check(race, rider, it.name).odds > _SAFE_TRICK]
        prizes = {trick: trick_prize(race.rules, rider.talents, trick.name) for trick in safe}
        return max(safe, key=prizes.__getitem__) if safe else act.Decline()
    return actions[0]
