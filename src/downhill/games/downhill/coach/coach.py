"""Downhill behind the coach protocol."""

from downhill.games.downhill.coach.hints import hint
from downhill.games.downhill.coach.review import review
from downhill.games.downhill.rules.view import View, imagine
from downhill.games.downhill.solver.outlook import timetable_for
from downhill.games.downhill.solver.timetable import par_time


class DownhillCoach:
    hint = staticmethod(hint)
    review = staticmethod(review)

    def par(self, view: View, leg: int = 0) -> int:
        meet = view.meet
        if meet.trial:
            return meet.trial.par
        return par_time(meet.tracks[min(leg, len(meet.tracks) - 1)], view.rules)

    def study(self, view: View) -> None:
        for rider in view.riders:
            timetable_for(imagine(view), rider)
