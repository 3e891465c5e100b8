"""Downhill's coach, put together."""

from downhill.games.downhill.coach.hints import hint
from downhill.games.downhill.coach.review import review
from downhill.games.downhill.rules.view import View, imagine
from downhill.games.downhill.solver.estimator import timetable_for
from downhill.games.downhill.solver.timetable import par_time
from downhill.plugin.coach import Coach


def _par(view: View, leg: int) -> int:
    meet = view.meet
    if meet.trial:
        return meet.trial.par
    return par_time(meet.tracks[min(leg, len(meet.tracks) - 1)], view.rules)


def _prepare(view: View) -> None:
    for rider in view.riders:
        timetable_for(imagine(view), rider)


COACH = Coach(hint=hint, review=review, par=_par, prepare=_prepare)
