"""The review of a run: what each choice and each roll did to the sled's chance of making it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from downhill.engine.game import MASTER, Event
from downhill.engine.match import AnyMatch
from downhill.formats.chances import percent
from downhill.games.toboggan.coach import boxes_of, route_name
from downhill.games.toboggan.rules import events as ev
from downhill.games.toboggan.rules.actions import Abandon, Action, Keep, Roll, Speed, TakeBack
from downhill.games.toboggan.rules.check import Arrival
from downhill.games.toboggan.rules.routes import Route
from downhill.games.toboggan.rules.state import Chase
from downhill.games.toboggan.solver.advice import keep_or_reroll, ranked, survival
from downhill.games.toboggan.table.wording import arrival_text, counting, pursuer_name
from downhill.plugin.coach import DICE, ChanceReview, Topic, TurnChances, Verdict, by_kind

TOPICS = {
    "speed": Topic("Speed", "Choose a speed for the rows to come, and for what is behind you."),
    "route": Topic("The route", "Look past this turn's check, to the box where it leaves you."),
    "rerolls": Topic("Re-rolls", "Spend one when the failure costs more than a later one may."),
}
_FAULTS: dict[Verdict, float] = {"blunder": 0.2, "mistake": 0.08, "inaccuracy": 0.02}
"""The least chance that each throws away."""
_SWING = 0.1
_WORTH_SAYING = 0.005
_FATES = {
    "finished": "Made it",
    "wrecked": "Wrecked",
    "buried": "Buried by the avalanche",
    "caught": "Caught by {}",
    "abandoned": "Abandoned the run",
}


class _Step(NamedTuple):
    """One action of any sled."""

    frame: int
    action: Action
    before: Chase
    after: Chase
    events: Sequence[Event]


class _Turn(NamedTuple):
    chances: TurnChances
    losses: dict[str, float]
    """The chance lost, by kind."""


def review(match: AnyMatch, seat: int, leg: int) -> ChanceReview:
    """Return where a sled's chance went. Turns that were taken back are left out."""
    by_turn = groupby(_steps(match), lambda step: step.before.turn)
    judged = [it for _, steps in by_turn if (it := _turn(list(steps), seat))]
    turns = [it.chances for it in judged]
    start, end = (_chance(match.history[at][0].now, seat) for at in (0, -1))
    choices, luck = sum(it.choice for it in turns), sum(it.luck for it in turns)
    return ChanceReview(
        start=start,
        choices=_tidy(choices),
        luck=_tidy(luck),
        rulings=round(end - start - choices - luck, 6) + 0.0,
        end=end,
        summary=_summary(match.state.now, seat, turns),
        turns=turns,
        costs=by_kind(
            (kind, _tidy(lost), turn.turn, turn.frame)
            for turn, losses in judged
            for kind, lost in losses.items()
        ),
    )


def _steps(match: AnyMatch) -> list[_Step]:
    """Return the sleds' actions that still stand."""
    kept: list[tuple[int, _Step]] = []
    for frame, entry in enumerate(match.entries):
        (before, _), (after, events) = match.history[frame : frame + 2]
        if isinstance(entry.action, TakeBack):
            kept = [(done, step) for done, step in kept if done < len(after.past)]
        elif entry.seat != MASTER:
            step = _Step(frame, entry.action, before.now, after.now, events)
            kept.append((len(before.past), step))
    return [step for _, step in kept]


def _turn(steps: list[_Step], seat: int) -> _Turn | None:
    """Return the sled's part in one turn of the whole party, if it had any."""
    own = [step for step in steps if step.before.up == seat]
    begun = [step for step in own if isinstance(step.action, Speed | Abandon)]
    if not begun:
        return None
    # A ruling may have made it start again, or put it out before it rolled.
    own = [step for step in own if step.frame >= begun[-1].frame]
    if own[-1].after.sleds[seat].turns < own[-1].before.turn:
        return None
    settled = next((step for step in own if isinstance(step.action, Roll)), own[-1])
    free, route = replace(settled.before, route=None), _route_of(settled)
    best = ranked(free, free.sleds[seat])[0]
    chosen = _chance(replace(free, route=route), seat) if route else 0.0
    choice, luck = chosen - best.chance, _chance(settled.after, seat) - chosen
    is_worse = choice <= -_WORTH_SAYING
    advice = [f"{route_name(free, best.route)}, for {percent(best.chance)}."] * is_worse
    same_speed = route and route.set_off == best.route.set_off
    losses = {"route" if same_speed else "speed": max(-choice, 0)}
    if own[-1].before.failed:
        lost, swing, words = _second_chance(own[-1], seat)
        choice, luck, advice = choice + lost, luck + swing, advice + words
        losses["rerolls"] = -lost
    # What chases the sleds moves after the last of them.
    closing = [step for step in steps[-1:] if step.frame > own[-1].frame]
    luck += sum(_chance(step.after, seat) - _chance(step.before, seat) for step in closing)
    told = [*own, *closing]
    chances = TurnChances(
        turn=free.turn,
        frame=own[0].frame,
        before=best.chance,
        chosen=chosen,
        after=_chance(told[-1].after, seat),
        choice=min(_tidy(choice), 0.0),
        luck=_tidy(luck),
        verdicts=_verdicts(choice, luck),
        what=route_name(free, route) if route else "Abandon the run",
        result=" ".join(words for step in told for words in _results(step, seat)),
        better=" ".join(advice),
        path=boxes_of(route) if route else (),
        better_path=boxes_of(best.route) if is_worse else (),
    )
    return _Turn(chances, losses | {DICE: -luck})


def _route_of(step: _Step) -> Route | None:
    """Return the route that the step settles: None for giving up."""
    if isinstance(step.action, Speed):
        assert step.before.up is not None
        return Route(step.before.sleds[step.before.up].box, 0, 0)
    return step.before.route


def _second_chance(step: _Step, seat: int) -> tuple[float, float, list[str]]:
    """Return what keeping a failed roll or rolling again cost, the luck after, and any advice."""
    keeping, rerolling = keep_or_reroll(step.before, step.before.sleds[seat])
    taken, best = keeping if isinstance(step.action, Keep) else rerolling, max(keeping, rerolling)
    better = "Roll again" if rerolling > keeping else "Keep the failed roll"
    advice = f"{better}, for {percent(best)} in place of {percent(taken)}."
    luck = _chance(step.after, seat) - taken
    return taken - best, luck, [advice] * (best - taken >= _WORTH_SAYING)


def _results(step: _Step, seat: int) -> Iterator[str]:
    for event in step.events:
        match event:
            case ev.Stood(who) if who == seat:
                yield "No check."
            case ev.Faltered(who, roll) if who == seat:
                yield f"Rolled {roll}, which failed."
            case ev.Checked(who, roll, need) if who == seat:
                verb = {Keep: "Kept the", Roll: "Re-rolled" if step.before.failed else "Rolled"}
                yield f"{verb[type(step.action)]} {roll}, needing {max(need, 1)}:"
            case ev.Arrived(who, box, speed, damage, _, carried, hit) if who == seat:
                yield f"{arrival_text(Arrival(box, speed, damage, carried, hit), damage + 1)}."
            case ev.Harried(who) if who == seat:
                yield f"Harried by {pursuer_name(step.after)}."
            case ev.Ended(who, status) if who == seat:
                yield f"{_FATES[status].format(pursuer_name(step.after))}."


def _verdicts(choice: float, luck: float) -> list[Verdict]:
    faults = [fault for fault, least in _FAULTS.items() if -choice >= least]
    fortune: Verdict = "lucky" if luck > 0 else "unlucky"
    return faults[:1] + [fortune] * (abs(luck) >= _SWING)


def _summary(chase: Chase, seat: int, turns: list[TurnChances]) -> str:
    fate = _FATES[chase.sleds[seat].status].format(pursuer_name(chase))
    if not turns:
        return f"{fate} before its first turn."
    worst = min(turns, key=lambda turn: turn.choice)
    swing = max(turns, key=lambda turn: abs(turn.luck))
    sentences = [
        f"{fate} after {counting(len(turns), 'turn')}.",
        f"The costliest choice was in turn {worst.turn}."
        if -worst.choice >= _FAULTS["inaccuracy"]
        else "Every choice was the best, or close to it.",
    ]
    if abs(swing.luck) >= _SWING:
        sentences.append(
            f"The dice were {'kind' if swing.luck > 0 else 'cruel'} in turn {swing.turn}."
        )
    return " ".join(sentences)


def _chance(chase: Chase, seat: int) -> float:
    return survival(chase, chase.sleds[seat])


def _tidy(change: float) -> float:
    """Return it without the solver's last, meaningless digits, and never as −0."""
    return round(change, 9) + 0.0
