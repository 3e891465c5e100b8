"""What is remembered of a finished chase."""

from collections.abc import Sequence

from downhill.engine.match import AnyMatch
from downhill.games.toboggan.game import Result
from downhill.plugin.results import Placing, Results


def placings(match: AnyMatch) -> Sequence[Placing]:
    """Return the sleds' places: the soonest down first, and then those that got furthest."""
    rows = [row for row in match.standings if isinstance(row, Result)]
    merits = [(True, -row.turns) if row.won else (False, row.row) for row in rows]
    return [
        Placing(row.seat, 1 + sum(it > merit for it in merits), row.won, None, _summary(row))
        for merit, row in sorted(zip(merits, rows, strict=True), key=lambda it: it[0], reverse=True)
    ]


def _summary(row: Result) -> str:
    return f"{row.turns} turns" if row.won else row.status.capitalize()


def unrated(match: AnyMatch) -> str | None:
    return "The dice were typed in." if match.setup.real_dice else None


RESULTS = Results(
    title=lambda match: match.setup.layout.title,
    placings=placings,
    anchors={"rookie": 900, "pro": 1000, "ace": 1050},
    unrated=unrated,
)
