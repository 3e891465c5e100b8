"""Downhill behind the coach protocol."""

from downhill.games.downhill.coach.hints import hint
from downhill.games.downhill.coach.review import review
from downhill.games.downhill.rules.view import View
from downhill.games.downhill.solver.timetable import par_time, timetable


class DownhillCoach:
    hint = staticmethod(hint)
    review = staticmethod(review)

    def par(self, view: View) -> int:
        return par_time(view.track, view.rules)

    def study(self, view: View) -> None:
        for rider in view.riders:
            timetable(view.track, view.rules, rider.talents)
