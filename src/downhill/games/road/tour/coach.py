"""Hints between stages, and the review of one stage."""

from dataclasses import replace

from downhill.engine.errors import DownhillError
from downhill.engine.match import AnyMatch
from downhill.games.road import coach
from downhill.games.road.review import review as review_race
from downhill.games.road.rules.state import Race
from downhill.games.road.tour import ambitions
from downhill.games.road.tour.state import Stage
from downhill.plugin.coach import Choice, Hint, Review


def hint(view: Race) -> Hint:
    if not isinstance(view, Stage) or view.seat not in view.tour.resting:
        return coach.hint(view)
    best = ambitions.massage(view)
    reason = "It eases the most fatigue, and counts double for a rider who can still win overall."
    return Hint(None, [Choice(f"Massage your {best.rider}", reason, [best], [])])


def review(match: AnyMatch, seat: int, leg: int = 0) -> Review:
    if not isinstance(match.state, Stage):
        return review_race(match, seat)
    frames = [n for n, (state, _) in enumerate(match.history) if state.tour.stage == leg]
    if not frames:
        raise DownhillError(f"The tour has no stage {leg + 1}.")
    first, stage = frames[0], match.copy()
    stage.history, stage.entries = (
        match.history[first : frames[-1] + 1],
        match.entries[first : frames[-1]],
    )
    found = review_race(stage, seat)
    return replace(
        found,
        rounds=[replace(it, frame=first + it.frame) for it in found.rounds],
        moments=[replace(it, frame=first + it.frame) for it in found.moments],
        costs=[replace(it, frame=first + it.frame) for it in found.costs],
    )


def legs(match: AnyMatch) -> int:
    return len(match.state.tour.courses) if isinstance(match.state, Stage) else 1
