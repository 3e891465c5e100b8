"""Quick estimates of each action, in seconds: the pro's whole judgement, and the ace's shortlist.

They are comparable within one decision, and not from one decision to the next.
"""

from collections.abc import Sequence
from operator import itemgetter

from downhill.games.downhill.rules.actions import Action, Dial, Play
from downhill.games.downhill.rules.brakes import cooled
from downhill.games.downhill.rules.cards import velocity_after, without
from downhill.games.downhill.rules.dials import GEARS, geared
from downhill.games.downhill.rules.drafting import rival_to_draft
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.solver.answers import Answers
from downhill.games.downhill.solver.estimator import Estimator
from downhill.games.downhill.solver.hands import hand_worth, play_gain
from downhill.games.downhill.solver.steps import Ranking, Steps

_DRAFTING = 1.5
"""For the extra hex, and for steering that costs no Stamina."""
_SECONDS = itemgetter(0)


def rank(
    estimator: Estimator,
    race: Race,
    actions: Sequence[Action],
    margin: float = 0.0,
    *,
    with_cards: bool = False,
) -> Ranking:
    """Return each action after its estimate, best first. Useless ones may be left out.

    So may steps that are over `margin` worse than the best.
    `with_cards` rates a dial together with the changes of speed that the hand allows.
    """
    if race.question:
        ranking = Answers(estimator, race).rank(actions)
    elif race.phase == "dial":
        changes = _speed_changes(race, estimator.seat) if with_cards else (0,)
        dials = _useful_dials(race, race.riders[estimator.seat], actions)
        ranking = [(_dial(estimator, race, dial, changes), dial) for dial in dials]
    elif race.phase == "cards":
        ranking = _plays(estimator, race, actions)
    else:
        ranking = Steps(estimator, race).rank(actions, margin)
    ranking.sort(key=_SECONDS)
    return ranking


def _useful_dials(race: Race, rider: Rider, actions: Sequence[Action]) -> list[Dial]:
    """Return the dials, but for pedalling and pushing in a gear that is too low to add anything."""
    velocity = rider.velocity
    low = [it for it in GEARS if geared(race.rules, rider.talents, it, velocity, 1) == velocity]
    dials = [action for action in actions if isinstance(action, Dial)]
    return [it for it in dials if it.gear not in low or it.effort not in ("pedal", "push")] or dials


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
