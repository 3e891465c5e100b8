"""The review after a race: where time went, and whether decisions or dice took it.

Each decision is judged on what the rider could see when making it. Its cost is the expected time
after it, less that after the best one. The dice's share is the expected time once they had fallen,
less that before they were rolled. It includes the luck of the draw between rounds: the expected
time with the cards, tokens and weather that came, less its mean over a few other draws.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from statistics import fmean
from typing import NamedTuple, cast

from downhill.engine.chance import Luck, RandomChance, ScriptedChance
from downhill.engine.match import AnyMatch
from downhill.games.downhill.coach.plans import plan
from downhill.games.downhill.coach.reasons import merits, name_of, name_of_line, shortfall
from downhill.games.downhill.coach.remainder import Outlook, named_parts
from downhill.games.downhill.coach.rivals import rider_names
from downhill.games.downhill.rules.actions import Action, Dial, Play
from downhill.games.downhill.rules.contact import other_in_contact
from downhill.games.downhill.rules.decisions import legal_actions, resolve
from downhill.games.downhill.rules.events import Declared, Rolled
from downhill.games.downhill.rules.lookahead import after_rivals, until_asked
from downhill.games.downhill.rules.results import Result
from downhill.games.downhill.rules.rounds import advance
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.rules.view import imagine, view_of
from downhill.games.downhill.solver.estimator import Estimator
from downhill.games.downhill.solver.search import Search
from downhill.games.downhill.table.commentary import cause_of
from downhill.games.downhill.table.rivalry import shows_rivalry
from downhill.plugin.coach import DICE, Moment, Review, RoundReview, Topic, Verdict, by_kind

TOPICS = {
    "dial": Topic("The dial", "Set your speed for the next corner, not for the hex you are on."),
    "line": Topic("The line", "Compare every line's odds, and see where each leaves you."),
    "cards": Topic("Cards", "Your hand refills, so a card that helps now is seldom worth keeping."),
    "tricks": Topic("Tricks", "Weigh a trick's seconds against its odds of a wipeout."),
    "contact": Topic("Contact", "Weigh the Stamina for staying up against the odds of the roll."),
    "rescues": Topic("Re-rolls and Saves", "Spend them on the failures that cost the most."),
}
_QUESTIONS = {"trick": "tricks", "contact": "contact", "reroll": "rescues", "save": "rescues"}
_VERDICTS: tuple[tuple[float, Verdict], ...] = ((8, "blunder"), (4, "mistake"), (1.5, "inaccuracy"))
_NOTABLE_LUCK = 3.0
_OTHER_DRAWS = 4


class _Judged(NamedTuple):
    frame: int
    race: Race
    search: Search
    action: Action
    best: Action
    expected: float
    lost: float
    dice: float
    rolls: list[Rolled]
    draw: float

    @property
    def choice(self) -> tuple[int, str | int]:
        """A key that groups the steps of one move, so that they are judged as a line."""
        return self.race.round, self.frame if self.race.question else self.race.phase

    @property
    def kind(self) -> str:
        """Its key in `TOPICS`."""
        if self.race.question:
            return _QUESTIONS[self.race.question.about]
        return "line" if self.race.phase == "move" else self.race.phase


def review(match: AnyMatch, seat: int, leg: int = 0) -> Review:
    meet = match.state.meet
    leg = min(leg, len(meet.tracks) - 1)
    judged = [
        _judge(match, frame)
        for frame, (entry, (race, _)) in enumerate(zip(match.entries, match.history, strict=False))
        if entry.seat == seat and race.meet.leg == leg and race.phase != "paddock"
    ]
    results = meet.results[leg] if meet.is_series else match.standings
    result = cast("Result", next(row for row in results if row.seat == seat))
    time = None if meet.mode == "elimination" else result.time
    expected = judged[0].expected
    decisions, dice = sum(j.lost for j in judged), sum(j.dice + j.draw for j in judged)
    rounds = []
    for round, group in groupby(judged, lambda j: j.race.round):
        part = list(group)
        lost, luck = sum(j.lost for j in part), sum(j.dice + j.draw for j in part)
        rounds.append(RoundReview(round, part[0].frame, lost, luck))
    choices: dict[tuple[int, str | int], list[_Judged]] = {}
    for each in judged:
        choices.setdefault(each.choice, []).append(each)
    moments = [moment for part in choices.values() for moment in _moments(part, seat)]
    other = None if time is None else time - expected - decisions - dice
    moments.sort(key=lambda moment: moment.frame)
    outlooks = [Outlook(j.race, j.expected, j.expected + j.lost + j.dice) for j in judged]
    parts = [] if time is None else named_parts(outlooks, result)
    names = rider_names(judged[0].race)
    costs = by_kind(_losses(choices.values()))
    return Review(
        expected, decisions, dice, other, time, rounds, moments, parts, names, costs=costs
    )


def legs(match: AnyMatch) -> int:
    return len(match.state.meet.tracks)


def _losses(choices: Iterable[list[_Judged]]) -> Iterator[tuple[str, float, int, int]]:
    for part in choices:
        round = part[0].race.round
        yield part[0].kind, sum(each.lost for each in part), round, part[0].frame
        for each in part:
            yield DICE, each.dice, round, each.frame
            yield DICE, each.draw, round, each.frame


def _judge(match: AnyMatch, frame: int) -> _Judged:
    seat, action = match.entries[frame].seat, match.entries[frame].action
    action = Play(action.cards) if isinstance(action, Play) else action
    race = imagine(view_of(match.history[frame][0], seat))
    search = Search(Estimator(race, seat))
    shortlist = search.shortlist(race, legal_actions(race, seat))
    ranking = search.rank(race, dict.fromkeys([action, *shortlist]))
    (expected, best), chosen = ranking[0], next(time for time, a in ranking if a == action)
    then = until_asked(race, seat, action, ScriptedChance(_luck(match, frame)))
    rolls = [event for event in then.events if isinstance(event, Rolled) and event.seat == seat]
    # Whatever is rolled after a rival has answered isn't in this decision's luck.
    ends = (p * search.time(search.next_phase(race, end)) for p, end in after_rivals(then, seat))
    dice = sum(ends) - chosen if rolls else 0.0
    others = _with_other_draws(match, frame) if race.phase == "dial" and race.round > 1 else []
    # The draw that came is timed as the others are, by a narrower search than the ranking's.
    draw = Search(Estimator(race, seat)).time(race) - fmean(others) if others else 0.0
    lost = chosen - expected
    return _Judged(frame, race, search, action, best, expected, lost, dice, rolls, draw)


def _with_other_draws(match: AnyMatch, frame: int) -> list[float]:
    """Return expected times at a dial, had the upkeep before it drawn something else."""
    seat, round = match.entries[frame].seat, match.history[frame][0].round
    last = next(at for at in range(frame, -1, -1) if match.history[at][0].round < round)
    ended, entry = match.history[last][0].copy(), match.entries[last]
    resolve(ended, entry.seat, entry.action, ScriptedChance(entry.luck))
    times = []
    for number in range(_OTHER_DRAWS):
        advance(drawn := ended.copy(), RandomChance(f"{frame}/{number}"))
        race = imagine(view_of(drawn, seat))
        if race.phase == "dial" and race.riders[seat].active:
            times.append(Search(Estimator(race, seat)).time(race))
    return times


def _luck(match: AnyMatch, frame: int) -> Sequence[Luck]:
    """Return the luck that a decision met. A dial's dice fall when the last rider locks in."""
    entry = match.entries[frame]
    if not isinstance(entry.action, Dial):
        return entry.luck
    later = (events for _, events in match.history[frame + 1 :])
    events = next(events for events in later if any(isinstance(e, Declared) for e in events))
    return [e.faces for e in events if isinstance(e, Rolled) and e.seat == entry.seat]


def _moments(part: list[_Judged], seat: int) -> Iterator[Moment]:
    lost = sum(each.lost for each in part)
    if verdict := next((name for least, name in _VERDICTS if lost >= least), None):
        yield _mistake(part, seat, verdict, lost)
    for each in part:
        if abs(each.dice) >= _NOTABLE_LUCK:
            roll = next((roll for roll in each.rolls if roll.failed), each.rolls[0])
            needing = f", needing {roll.need}+" if roll.need else ""
            cause, _ = cause_of(each.race.rules, roll.cause)
            sound = each.lost < _VERDICTS[-1][0]
            yield Moment(
                round=each.race.round,
                frame=each.frame,
                verdict="unlucky" if each.dice > 0 else "lucky",
                seconds=each.dice,
                what=f"Rolled {' '.join(map(str, roll.faces))}{needing} ({cause})",
                why="The risk was worth taking." if sound else "The risk wasn't worth taking.",
            )


def _mistake(part: list[_Judged], seat: int, verdict: Verdict, lost: float) -> Moment:
    first = part[0]
    race, search = first.race, first.search
    moment = partial(Moment, round=race.round, frame=first.frame, verdict=verdict, seconds=lost)
    if race.question:
        what, better = name_of(race, seat, first.action), name_of(race, seat, first.best)
        why = "At those odds, the other choice was expected to be quicker."
        if race.question.about == "contact" and shows_rivalry(race.rules):
            what += f", against {rider_names(race)[other_in_contact(race, race.riders[seat]).seat]}"
        return moment(what=what, why=why, better=better, path=(), better_path=())
    ridden = plan(search, race, seat, [each.action for each in part])
    ideal = plan(search, race, seat, [first.best])
    if race.phase == "move":
        what, better = name_of_line(ridden), name_of_line(ideal)
    else:
        what, better = name_of(race, seat, first.action), name_of(race, seat, first.best)
    why, better = shortfall(ridden, ideal), f"{better}. {merits(ideal)}"
    return moment(what=what, why=why, better=better, path=ridden.path, better_path=ideal.path)
