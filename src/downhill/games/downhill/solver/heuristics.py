"""Quick estimates of each action, in seconds: the pro's whole judgement, and the ace's shortlist.

They are comparable within one decision, and not from one decision to the next.
"""

from collections.abc import Sequence
from math import inf
from operator import itemgetter

from downhill.games.downhill.mountain.hexes import Hex
from downhill.games.downhill.rules.actions import Action, Dial, Play, Step
from downhill.games.downhill.rules.brakes import cooled
from downhill.games.downhill.rules.cards import velocity_after, without
from downhill.games.downhill.rules.contact import is_immune
from downhill.games.downhill.rules.decisions import legal_actions
from downhill.games.downhill.rules.drafting import rival_to_draft
from downhill.games.downhill.rules.lookahead import after
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.solver.dashboards import NEVER
from downhill.games.downhill.solver.estimator import Estimator
from downhill.games.downhill.solver.hands import hand_worth, play_gain

Ranking = list[tuple[float, Action]]
_DRAFTING = 1.5
"""For the extra hex, and for steering that costs no Stamina."""
_RAMP = 12.0
"""More than any jump gains, so that a step on to a ramp is always looked at properly."""
_CARD = 0.3
_SECONDS = itemgetter(0)


def rank(
    estimator: Estimator,
    race: Race,
    actions: Sequence[Action],
    margin: float = 0.0,
    *,
    with_cards: bool = False,
) -> Ranking:
    """Return each action after its estimate, best first. Steps over `margin` worse may be left out.

    A jump that is best by over `margin` without a trick is rated without one.
    `with_cards` rates a dial together with the changes of speed that the hand allows.
    """
    if race.question:
        ranking = [(_simulate(estimator, race, action, asking=True), action) for action in actions]
    elif race.phase == "dial":
        changes = _speed_changes(race, estimator.seat) if with_cards else (0,)
        ranking = [(_dial(estimator, race, d, changes), d) for d in actions if isinstance(d, Dial)]
    elif race.phase == "cards":
        ranking = _plays(estimator, race, actions)
    else:
        ranking = _steps(estimator, race, actions, margin)
    ranking.sort(key=_SECONDS)
    return ranking


def _dial(estimator: Estimator, race: Race, dial: Dial, changes: tuple[int, ...]) -> float:
    if dial.effort != "draft":
        return estimator.after_dial(race, dial, changes)
    rider = race.riders[estimator.seat]
    rival = rival_to_draft(race, rider)
    assert rival is not None
    heat = cooled(race.rules, race.weather, rider.heat)
    # The rival may yet speed up or brake, and the drafter has to follow.
    speeds = [min(max(rival.velocity + n, 1), race.rules.speed.top) for n in (-2, -1, 0, 0)]
    to_go = estimator.to_go
    dashboard = heat, rider.stamina, rider.adrenaline, rider.clean
    seconds = [to_go(rider.hex, v, v, dial.gear, dashboard) for v in speeds]
    return sum(seconds) / len(seconds) - _DRAFTING


def _speed_changes(race: Race, seat: int) -> tuple[int, ...]:
    if race.on_ice(race.riders[seat]) or not race.rules.hand.plays:
        return (0,)
    changes = [race.rules.cards[card].velocity for card in race.hands[seat]]
    pairs = {a + b for i, a in enumerate(changes) for b in changes[:i]}
    return tuple({0, *changes, *(pairs if race.rules.hand.plays > 1 else ())})


def _plays(estimator: Estimator, race: Race, actions: Sequence[Action]) -> Ranking:
    rider, hand = race.riders[estimator.seat], race.hands[estimator.seat]
    riding: dict[int, float] = {}
    ranking: Ranking = []
    for play in actions:
        if isinstance(play, Play) and not play.discard:
            velocity = velocity_after(race.rules, rider.velocity, play.cards)
            if velocity not in riding:
                riding[velocity] = estimator.riding(rider, rider.hex, velocity, velocity)
            kept = hand_worth(race, rider, without(hand, *play.cards))
            gained = play_gain(race, rider, play.cards, velocity)
            ranking.append((riding[velocity] - kept - gained, play))
    return ranking


def _steps(estimator: Estimator, race: Race, actions: Sequence[Action], margin: float) -> Ranking:
    """Rate steps as if tokens and rivals did no harm, then simulate those that look best."""
    rider, hexes = race.riders[estimator.seat], race.track.hexes
    steps = hexes[rider.hex].steps
    estimates: list[tuple[float, bool, Hex | None, Action]] = []
    for action in actions:
        if not isinstance(action, Step):
            estimates.append((-NEVER, False, None, action))
            continue
        seconds, complete = estimator.after_step(race, action)
        hex = hexes[steps[action.way]]
        seconds += _CARD * (action.line + action.hop) - _RAMP * ("ramp" in hex.spot)
        estimates.append((seconds, complete, hex, action))
    estimates.sort(key=_SECONDS)
    ranking: Ranking = []
    best, so_far = inf, None
    for place, (seconds, complete, target, action) in enumerate(estimates, 1):
        if seconds > best + margin:
            break
        if not (complete and target) or _may_collide(race, rider, target):
            if so_far is None:
                so_far = estimator.time(race) - estimator.mid_move(race)
            seconds = _simulate(estimator, race, action) - so_far
            next_best = min(best, estimates[place][0]) if place < len(estimates) else best
            # A jump that wins without a trick needn't be rated with each of them.
            if target and "ramp" in target.spot and seconds + margin >= next_best:
                seconds = _simulate(estimator, race, action, asking=True) - so_far
        ranking.append((seconds, action))
        if seconds < best:
            best = seconds
    return ranking


def _may_collide(race: Race, rider: Rider, hex: Hex) -> bool:
    fast = race.rules.contact.velocity
    for rival in race.riders:
        if rival.hex == hex.index and rival.velocity >= fast:
            return rider.velocity >= fast and not is_immune(rider)
    return False


def _simulate(estimator: Estimator, race: Race, action: Action, *, asking: bool = False) -> float:
    """Return the action's expected time by the rules. `asking` adds the best answer after it."""
    seat = estimator.seat
    cards = len(race.hands[seat])
    seconds = 0.0
    for p, then in after(race, seat, action, asking=asking):
        if then.question:
            value = min([_simulate(estimator, then, it) for it in legal_actions(then, seat)])
        else:
            value = estimator.time(then)
        seconds += p * (value + _CARD * (cards - len(then.hands[seat])))
    return seconds
