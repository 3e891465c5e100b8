"""What is remembered of a finished race."""

from collections.abc import Sequence

from downhill.engine.match import AnyMatch
from downhill.games.downhill.rules.results import CupResult, Result
from downhill.games.downhill.rules.setup import NAMES
from downhill.plugin.results import Placing, Results, minutes


def title(match: AnyMatch) -> str:
    mode, track = match.setup.mode, str(match.setup.track.name)
    if mode == "world-cup":
        return NAMES[mode]
    return track if mode == "race" else f"{NAMES[mode]}: {track}"


def placings(match: AnyMatch) -> Sequence[Placing]:
    """Return the riders' places. All who didn't finish share the last."""
    rows = [row for row in match.standings if isinstance(row, Result)]
    last = sum(row.status != "dnf" for row in rows) + 1
    return [
        Placing(row.seat, min(place, last), place < last, row.time, _summary(row))
        for place, row in enumerate(rows, start=1)
    ]


def _summary(row: Result) -> str:
    if row.time is None:
        return "Eliminated" if row.status == "eliminated" else "Did not finish"
    return f"{row.points} points" if isinstance(row, CupResult) else minutes(row.time)


RESULTS = Results(
    title=title,
    placings=placings,
    anchors={"rookie": 800, "pro": 1300, "ace": 1350},
    competitions=True,
)
