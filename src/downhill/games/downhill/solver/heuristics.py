"""Quick estimates of each action, in seconds: the pro's whole judgement, and the ace's shortlist.

They are comparable within one decision, and not from one decision to the next.
"""

from collections.abc import Sequence
from math import inf
from operator import itemgetter

from downhill.games.downhill.rules.actions import Action, Dial, Play, Step
from downhill.games.downhill.rules.cards import without
from downhill.games.downhill.rules.decisions import legal_actions
from downhill.games.downhill.rules.drafting import rival_to_draft
from downhill.games.downhill.rules.lookahead import after
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.solver.axes import NEVER
from downhill.games.downhill.solver.hands import keeping, promise
from downhill.games.downhill.solver.outlook import Outlook

Ranking = list[tuple[float, Action]]
_DRAFTING = 1.5
"""For the extra hex, and for steering that costs no Stamina."""
_RAMP = 12.0
"""More than any jump gains, so that a step on to a ramp is always looked at properly."""
_CARD = 0.3


def rank(
    outlook: Outlook,
    race: Race,
    actions: Sequence[Action],
    margin: float = 0.0,
    *,
    keen: bool = False,
) -> Ranking:
    """Best first. Steps further than `margin` from the best may be left out.

    A `keen` eye also counts on the cards in hand when dialling.
    """
    if race.question:
        ranking = [(_tried(outlook, race, action, asking=True), action) for action in actions]
    elif race.phase == "dial":
        changes = _speed_changes(race, outlook.seat) if keen else (0,)
        ranking = [(_dial(outlook, race, d, changes), d) for d in actions if isinstance(d, Dial)]
    elif race.phase == "cards":
        plays = (play for play in actions if isinstance(play, Play) and not play.discard)
        ranking = [(_play(outlook, race, play), play) for play in plays]
    else:
        ranking = _steps(outlook, race, actions, margin)
    return sorted(ranking, key=itemgetter(0))


def _dial(outlook: Outlook, race: Race, dial: Dial, changes: tuple[int, ...]) -> float:
    if dial.effort != "draft":
        return outlook.glance_at_dial(race, dial, changes)
    rider = race.riders[outlook.seat]
    rival = rival_to_draft(race, rider)
    assert rival is not None
    heat = outlook.table.model.cooled(rider.heat, race.weather)
    # The rival may yet speed up or brake, and the drafter has to follow.
    speeds = [min(max(rival.velocity + n, 1), race.rules.speed.top) for n in (-2, -1, 0, 0)]
    to_go = outlook.to_go
    seconds = [to_go(rider.hex, v, v, dial.gear, heat, rider.stamina, rider.clean) for v in speeds]
    return sum(seconds) / len(seconds) - _DRAFTING


def _speed_changes(race: Race, seat: int) -> tuple[int, ...]:
    if race.on_ice(race.riders[seat]) or not race.rules.hand.plays:
        return (0,)
    changes = [race.rules.cards[card].velocity for card in race.hands[seat]]
    pairs = {a + b for i, a in enumerate(changes) for b in changes[:i]}
    return tuple({0, *changes, *(pairs if race.rules.hand.plays > 1 else ())})


def _play(outlook: Outlook, race: Race, play: Play) -> float:
    rider = race.riders[outlook.seat]
    change = sum([race.rules.cards[card].velocity for card in play.cards])
    velocity = min(max(rider.velocity + change, 0), race.rules.speed.top)
    kept = keeping(race, rider, without(race.hands[rider.seat], *play.cards))
    gained = promise(race, rider, play.cards, velocity)
    return outlook.glance_at_speed(race, velocity) - kept - gained


def _steps(outlook: Outlook, race: Race, actions: Sequence[Action], margin: float) -> Ranking:
    """A glance hopes for the best of a token or a rival, which is tried out only if it matters."""
    rider, fast = race.riders[outlook.seat], race.rules.contact.velocity
    minds = rider.velocity >= fast and not (rider.talents.ignores_contact or rider.drafting)
    crowded = [r.hex for r in race.riders if r.velocity >= fast] if minds else []
    steps = race.under(rider).steps
    hopes: list[tuple[float, bool, bool, Action]] = []
    for action in actions:
        if not isinstance(action, Step):
            hopes.append((-NEVER, False, False, action))
            continue
        seconds, settled = outlook.glance_at_step(race, action)
        target = race.track.hexes[steps[action.way]]
        ramp = "ramp" in target.spot
        seconds += _CARD * (action.line + action.hop) - _RAMP * ramp
        hopes.append((seconds, settled and target.index not in crowded, ramp, action))
    ranking: Ranking = []
    best = inf
    for seconds, settled, ramp, action in sorted(hopes, key=itemgetter(0)):
        if seconds > best + margin:
            break
        if not settled:
            so_far = outlook.time(race) - outlook.glance_at_move(race)
            seconds = _tried(outlook, race, action, asking=ramp) - so_far
        ranking.append((seconds, action))
        best = min(best, seconds)
    return ranking


def _tried(outlook: Outlook, race: Race, action: Action, *, asking: bool = False) -> float:
    """Play the action through the rules; with `asking`, and then the best answer to a question."""
    seat = outlook.seat
    cards = len(race.hands[seat])
    seconds = 0.0
    for p, then in after(race, seat, action, asking=asking):
        if then.question:
            value = min(_tried(outlook, then, answer) for answer in legal_actions(then, seat))
        else:
            value = outlook.time(then)
        seconds += p * (value + _CARD * (cards - len(then.hands[seat])))
    return seconds
