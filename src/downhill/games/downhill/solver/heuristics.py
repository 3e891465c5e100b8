"""Quick estimates of each action, in seconds: the pro's whole judgement, and the ace's shortlist.

They are comparable within one decision, and not from one decision to the next.
"""

from collections.abc import Sequence
from operator import itemgetter

from downhill.games.downhill.rules.actions import Action, Dial, Play
from downhill.games.downhill.rules.cards import slingshot_after, velocity_after, without
from downhill.games.downhill.rules.drafting import just_ahead
from downhill.games.downhill.rules.gauges import gauges_after
from downhill.games.downhill.rules.ruleset import Card
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.solver.answers import Answers
from downhill.games.downhill.solver.estimator import Estimator, fragility
from downhill.games.downhill.solver.hands import hand_worth, play_gain
from downhill.games.downhill.solver.steps import Ranking, Steps
from downhill.games.downhill.solver.timetable import Gauges
from downhill.games.downhill.solver.wheels import after_draft, tow_speeds, useful_dials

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
        ranking = _dials(estimator, race, actions, changes)
    elif race.phase == "cards":
        ranking = _plays(estimator, race, actions)
    else:
        ranking = Steps(estimator, race).rank(actions, margin)
    ranking.sort(key=_SECONDS)
    return ranking


def _dials(
    estimator: Estimator, race: Race, actions: Sequence[Action], changes: tuple[int, ...]
) -> Ranking:
    rider = race.riders[estimator.seat]
    ranking: Ranking = []
    tow = None
    for dial in useful_dials(race, rider, [it for it in actions if isinstance(it, Dial)]):
        if dial.effort == "draft":
            tow = tow or tow_speeds(race, rider)
            ranking.append((after_draft(estimator, race, dial.gear, tow, changes), dial))
        else:
            ranking.append((estimator.after_dial(race, dial, changes), dial))
    return ranking


def _speed_changes(race: Race, seat: int) -> tuple[int, ...]:
    if race.on_ice(race.riders[seat]) or not race.rules.hand.plays:
        return (0,)
    changes = [race.rules.cards[card].velocity for card in race.hands[seat]]
    pairs = {a + b for i, a in enumerate(changes) for b in changes[:i]}
    return tuple({0, *changes, *(pairs if race.rules.hand.plays > 1 else ())})


def _plays(estimator: Estimator, race: Race, actions: Sequence[Action]) -> Ranking:
    rider, hand = race.riders[estimator.seat], race.hands[estimator.seat]
    to_go, as_they_are = estimator.to_go, (rider.heat, rider.stamina, rider.adrenaline, rider.clean)
    riding: dict[tuple[int, int, Gauges], float] = {}
    ranking: Ranking = []
    for play in actions:
        if isinstance(play, Play) and not play.discard:
            v = velocity_after(race.rules, rider.velocity, play.cards)
            spare = slingshot_after(race.rules, rider, play.cards)
            if spare > rider.slingshot and not just_ahead(race, rider):
                spare = rider.slingshot
            gauges, gained = as_they_are, play_gain(race, rider, play.cards, v)
            if not race.rules.lookups.gauged.isdisjoint(play.cards):
                gauges, mended = _dashboard_after(race, rider, play.cards)
                gained += mended
            if (key := (v, spare, gauges)) not in riding:
                riding[key] = to_go(rider.hex, v, v + spare, rider.gear, gauges, False, spare)
            kept = hand_worth(race, rider, without(hand, *play.cards))
            ranking.append((riding[key] - kept - gained, play))
    return ranking


def _dashboard_after(race: Race, rider: Rider, cards: tuple[Card, ...]) -> tuple[Gauges, float]:
    """Return the gauges after those cards, and the seconds that their change of Integrity saves."""
    after, left = gauges_after(race.rules, rider, cards), race.track.hexes_left[rider.hex]
    integrity = after.get("integrity", rider.integrity)
    gauges = (
        after.get("heat", rider.heat),
        after.get("stamina", rider.stamina),
        after.get("adrenaline", rider.adrenaline),
        rider.clean and integrity >= rider.integrity,
    )
    return gauges, fragility(rider.integrity, left) - fragility(integrity, left)
