"""A hint: the best choice with its reason, and what the alternatives cost in seconds."""

from collections.abc import Sequence
from dataclasses import replace

from downhill.engine.errors import IllegalActionError
from downhill.formats.chances import percent
from downhill.games.downhill.coach.plans import plan
from downhill.games.downhill.coach.reasons import merits, name_of, name_of_line, shortfall
from downhill.games.downhill.coach.rivals import rider_names
from downhill.games.downhill.rules.actions import Action, Play
from downhill.games.downhill.rules.decisions import legal_actions
from downhill.games.downhill.rules.lookahead import with_luck
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.rules.view import View, imagine
from downhill.games.downhill.solver.estimator import Estimator
from downhill.games.downhill.solver.hands import with_discard
from downhill.games.downhill.solver.heuristics import rank
from downhill.games.downhill.solver.search import Search, distinct
from downhill.games.downhill.solver.upgrades import by_worth
from downhill.games.downhill.table.lines import sensible_lines
from downhill.games.downhill.table.questions import describe_answer, describe_choice
from downhill.plugin.coach import Choice, Hint

MOST_CHOICES = 5


def hint(view: View) -> Hint:
    race, seat = imagine(view), view.me.seat
    legal = () if view.dial else legal_actions(race, seat)
    if not legal:
        raise IllegalActionError("There is nothing to decide just now.")
    if race.phase == "paddock":
        return _paddock(race, seat, legal)
    found = replace(_on_the_mountain(view, race, legal), riders=rider_names(race))
    return replace(found, time=None) if race.meet.mode == "elimination" else found


def _paddock(race: Race, seat: int, legal: Sequence[Action]) -> Hint:
    ranking = by_worth(race, seat, legal)[:MOST_CHOICES]
    choices = []
    for worth, action in ranking:
        name, text = describe_choice(race, action)
        gain = f" Worth about {worth:.0f} s in the stages to come." if worth >= 0.5 else ""
        choices.append(Choice(name, text + gain, [action], [], ranking[0][0] - worth))
    return Hint(None, choices)


def _on_the_mountain(view: View, race: Race, legal: Sequence[Action]) -> Hint:
    seat = view.me.seat
    estimator = Estimator(race, seat)
    search = Search(estimator)
    if race.question:
        return _answers(search, race, seat, legal)
    if race.phase == "move":
        return _lines(search, race, seat)
    estimates = distinct(rank(estimator, race, legal, with_cards=True))
    ranking = search.rank(race, [action for _, action in estimates[: MOST_CHOICES + 2]])
    time = ranking[0][0]
    plans = [plan(search, race, seat, [action]) for _, action in ranking[:MOST_CHOICES]]
    choices = []
    for (seconds, action), each in zip(ranking, plans, strict=False):
        whole = with_discard(race, view.me, action) if isinstance(action, Play) else action
        reason = merits(each) if each is plans[0] else shortfall(each, plans[0])
        name = name_of(race, seat, whole)
        choices.append(Choice(name, reason, [whole], each.path, seconds - time))
    return Hint(time, choices)


def _answers(search: Search, race: Race, seat: int, legal: Sequence[Action]) -> Hint:
    assert race.question is not None
    ranking = search.rank(race, legal)
    time = ranking[0][0]
    choices = []
    for seconds, action in ranking:
        name, detail, chance = describe_answer(race, race.riders[seat], race.question, action)
        odds = f" It works {percent(chance)} of the time." if chance and chance < 1 else ""
        choices.append(Choice(name, detail + odds, [action], [], seconds - time))
    return Hint(time, choices)


def _lines(search: Search, race: Race, seat: int) -> Hint:
    best = plan(search, race, seat, [])
    others = []
    for hex, (line, *_) in sensible_lines(race).items():
        if line.complete and hex != best.line.hex and not race.track.hexes[hex].finish:
            others.append((_regret(search, race, seat, line.whole_move), line))
    others.sort(key=lambda pair: pair[0])
    choices = [Choice(name_of_line(best), merits(best), best.line.in_one_click, best.path, 0.0)]
    for seconds, line in others[: MOST_CHOICES - 1]:
        each = plan(search, race, seat, line.whole_move)
        reason = shortfall(each, best)
        choices.append(Choice(name_of_line(each), reason, line.in_one_click, each.path, seconds))
    return Hint(search.time(race), choices)


def _regret(search: Search, race: Race, seat: int, actions: Sequence[Action]) -> float:
    """Return the seconds that a line loses to best play, if every check on it is passed."""
    seconds = 0.0
    for action in actions:
        if action not in legal_actions(race, seat):
            break
        seconds += max(search.time_after(race, action) - search.time(race), 0.0)
        race = with_luck(race, seat, action)
    return seconds
