"""The review after a race: where a team lost turns and energy, by its choices or by the dice.

Each decision is judged as the ace would, on what the team could see. Its cost is the rider's
expected turns to the finish after it, less those after the best. Totals are for all three riders.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from downhill.engine.chance import Chance, ScriptedChance
from downhill.engine.match import AnyMatch
from downhill.engine.odds import outcomes
from downhill.formats.chances import percent
from downhill.games.road.bots.judgement import pace, prospect, reserves
from downhill.games.road.coach import describe_choice, move_of, riders_named
from downhill.games.road.rules import events as ev
from downhill.games.road.rules.actions import Action, Eat, Hold, Orders, Ride
from downhill.games.road.rules.decisions import resolve
from downhill.games.road.rules.slipstream import wheel_ahead
from downhill.games.road.rules.state import Race, Rider
from downhill.games.road.table import forecast
from downhill.games.road.tour.bots import TourAce
from downhill.plugin.coach import DICE, Moment, Review, RoundReview, Topic, Verdict, by_kind

TOPICS = {
    "attacks": Topic("Attacks", "Go once a rider has the energy to beat the peloton to the line."),
    "pace": Topic("Pace", "Spread a rider's energy over the road that is left, and take wheels."),
    "orders": Topic("Orders", "Ride at the front only when that rider is about to attack."),
    "feeding": Topic("Feeding", "Eat a feed tile while it can still pay for a stronger move."),
}
_VERDICTS: tuple[tuple[float, Verdict], ...] = (
    (0.8, "blunder"),
    (0.4, "mistake"),
    (0.15, "inaccuracy"),
)
_NOTABLE_LUCK = 0.15
_MOST_MOMENTS = 10
_SPENDING = {"peloton": "in the peloton", "move": "on moves", "crack": "by cracking"}
_MISHAPS = {"fell": "fell", "punctured": "punctured", "dropped": "was dropped"}
_SUMS = (
    "The coach judges pace, not places. The turns are all three riders' together, and fewer is "
    "better. Luck is their own rolls, feed tiles and weather. Other is the peloton's pace, "
    "pursuits, rivals and the coach's error."
)


class _Judged(NamedTuple):
    frame: int
    view: Race
    action: Action
    best: Action
    lost: float
    dice: float = 0
    events: Sequence[object] = ()
    """What the action itself brought."""

    @property
    def kind(self) -> str:
        """Its key in `TOPICS`."""
        if isinstance(self.action, Orders):
            return "orders"
        if isinstance(self.best, Eat):
            return "feeding"
        both_ride = isinstance(self.action, Ride) and isinstance(self.best, Ride)
        return "pace" if both_ride else "attacks"


def review(match: AnyMatch, seat: int, leg: int = 0) -> Review:
    start: Race = match.history[0][0]
    judged = [
        _judge(match, frame)
        for frame, entry in enumerate(match.entries)
        # Once a rider is home, the team's place is settled and the table rides the others in.
        if entry.seat == seat and not any(it.place for it in match.history[frame][0].team(seat))
    ]
    rounds = []
    for turn, group in groupby(judged, lambda it: it.view.turn):
        part = list(group)
        lost, luck = sum(it.lost for it in part), sum(it.dice for it in part)
        rounds.append(RoundReview(turn, part[0].frame, lost, luck))
    expected = sum(prospect(start, rider) for rider in start.team(seat))
    decisions, dice = sum(it.lost for it in judged), sum(it.dice for it in judged)
    time = sum(_finishing_turn(match, rider) for rider in start.team(seat))
    moments = [moment for each in judged for moment in _moments(each)]
    weightiest = sorted(moments, key=lambda it: -abs(it.seconds))[:_MOST_MOMENTS]
    return Review(
        expected=expected,
        decisions=decisions,
        dice=dice,
        other=time - expected - decisions - dice,
        time=time,
        rounds=rounds,
        moments=sorted(weightiest, key=lambda it: it.frame),
        unit="turns",
        notes=[
            f"{_result(match, seat)} {_SUMS}",
            *(_account(match, rider) for rider in match.state.team(seat)),
        ],
        costs=by_kind(
            (kind, lost, it.view.turn, it.frame)
            for it in judged
            for kind, lost in ((it.kind, it.lost), (DICE, it.dice))
        ),
    )


def _judge(match: AnyMatch, frame: int) -> _Judged:
    entry = match.entries[frame]
    view: Race = match.game.view(match.history[frame][0], entry.seat)
    action = entry.action
    if isinstance(action, Orders):
        return _judge_orders(frame, view, entry.seat, action)
    if not isinstance(action, Ride | Hold):
        return _Judged(frame, view, action, action, 0)
    ranking = TourAce().ranking(view)
    if isinstance(action, Ride):
        # A team-mate's attack is no alternative, since it can still be made afterwards.
        ranking = [it for it in ranking if getattr(it[1], "rider", action.rider) == action.rider]
    (least, best), chosen = ranking[0], next(turns for turns, it in ranking if it == action)
    if isinstance(action, Hold):
        return _Judged(frame, view, action, best, chosen - least)

    def after(chance: Chance) -> Race:
        resolve(race := view.copy(), entry.seat, action, chance)
        return race

    def turns(race: Race) -> float:
        return prospect(race, race.rider(entry.seat, action.rider))

    real = after(ScriptedChance(entry.luck))
    dice = turns(real) - sum(chance * turns(race) for chance, race in outcomes(after))
    return _Judged(frame, view, action, best, chosen - least, dice, real.events)


def _judge_orders(frame: int, view: Race, seat: int, orders: Orders) -> _Judged:
    """Judge the riders' places. A pursuit is a matter of rivals, which turns don't measure."""
    lost, front = 0.0, []
    for rider in (it for it in view.team(seat) if it.in_peloton):
        sitting = partial(pace(view, rider).sitting, rider.row, reserves(view, rider), rider.boxes)
        is_front, pursuits = rider.kind in orders.front, view.pursuing + orders.pursue
        chosen, other = (sitting(front=it, pursuits=pursuits) for it in (is_front, not is_front))
        lost += max(chosen - other, 0)
        if is_front != (other < chosen):
            front.append(rider.kind)
    return _Judged(frame, view, orders, Orders(tuple(front), orders.pursue), lost)


def _moments(judged: _Judged) -> Iterator[Moment]:
    view = judged.view
    moment = partial(Moment, round=view.turn, frame=judged.frame)
    verdict = next((name for least, name in _VERDICTS if judged.lost >= least), None)
    if verdict:
        made, better = describe_choice(view, judged.action), describe_choice(view, judged.best)
        yield moment(
            verdict=verdict,
            seconds=judged.lost,
            what=made.name,
            why=_shortfall(view, judged.action, judged.best),
            better=f"{better.name}. {better.reason}",
            path=made.path,
            better_path=better.path,
        )
    rolls = [it for it in judged.events if isinstance(it, ev.Rolled)]
    if rolls and abs(judged.dice) >= _NOTABLE_LUCK and isinstance(judged.action, Ride):
        worth = "The move wasn't worth it." if verdict else "The risk was worth taking."
        yield moment(
            verdict="unlucky" if judged.dice > 0 else "lucky",
            seconds=judged.dice,
            what=f"{judged.action.rider.capitalize()} {_fate(judged.events, rolls)}",
            why=f"It ran {_odds(view, judged.action)}. {worth}",
        )


def _shortfall(view: Race, made: Action, best: Action) -> str:
    """Return what was wrong with a choice, beside the best."""
    if isinstance(made, Orders) and isinstance(best, Orders):
        early = riders_named({*made.front} - {*best.front})
        late = riders_named({*best.front} - {*made.front})
        faults = [f"The front cost your {early} energy, with no attack to come."] * bool(early)
        faults += [f"Your {late} needed to be at the front, ready to go."] * bool(late)
        return " ".join(faults)
    if isinstance(best, Eat):
        return "A feed tile would have paid for a stronger move."
    if not isinstance(made, Ride):
        return "It was time to go: there was energy enough to ride faster than the peloton."
    if not isinstance(best, Ride):
        return "That attack was too early or too dear for the energy that was left."
    (_, move), (_, ideal) = move_of(view, made), move_of(view, best)
    further = move.row - ideal.row
    dearer = move.cost - move.unridden - (ideal.cost - ideal.unridden)
    squares = f"{abs(further)} square{'s' * (abs(further) != 1)}"
    faults = []
    if further > 0 and dearer > 0:
        faults.append(f"It spent {dearer} more energy for {squares}, which was needed later.")
    elif further < 0:
        saving = f" to save {-dearer} energy, with enough in hand" * (dearer < 0)
        faults.append(f"It gave up {squares}{saving}.")
    if odds := _odds(view, made):
        faults.append(f"It ran {odds}.")
    if wheel_ahead(view, ideal) and not wheel_ahead(view, move):
        faults.append("It missed a wheel.")
    return " ".join(faults) or "It left a worse square to start the next move from."


def _odds(view: Race, ride: Ride) -> str:
    risks = forecast.describe(view, *move_of(view, ride)).risks
    return " and ".join(f"a {it.name.lower()} risk of {percent(it.chance)}" for it in risks)


def _fate(events: Sequence[object], rolls: list[ev.Rolled]) -> str:
    mishaps = ["cracked" for it in rolls if it.risk == "crack" and not it.safe]
    mishaps += [
        _MISHAPS[it.what] for it in events if isinstance(it, ev.Befell) and it.what in _MISHAPS
    ]
    return " and ".join(mishaps) or "got away with it"


def _finishing_turn(match: AnyMatch, rider: Rider) -> int:
    turn = 0
    for event in (event for _, events in match.history for event in events):
        if isinstance(event, ev.TurnBegan):
            turn = event.turn
        elif isinstance(event, ev.Placed) and event.rider == rider.number:
            break
    return turn


def _result(match: AnyMatch, seat: int) -> str:
    rider = min(match.state.team(seat), key=lambda it: it.place)
    outcome = "won" if rider.place == 1 else f"was its first home, in place {rider.place},"
    return f"The team's {rider.kind} {outcome} in turn {_finishing_turn(match, rider)}."


def _account(match: AnyMatch, rider: Rider) -> str:
    """Return where a finished rider's energy went."""
    spent: Counter[str] = Counter()
    for event in (event for _, events in match.history for event in events):
        if isinstance(event, ev.Energy) and event.rider == rider.number:
            spent[event.cause] -= event.by
    uses = ", ".join(f"{spent[cause]} {how}" for cause, how in _SPENDING.items() if spent[cause])
    uneaten = sum(match.state.feed[rider.number])
    left = f"{rider.energy} left" + f", and {uneaten} never cashed" * bool(uneaten)
    return f"{rider.kind.capitalize()}'s energy: {uses or 'none spent'}; {left}."
