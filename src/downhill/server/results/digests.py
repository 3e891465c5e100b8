"""A review, boiled down to what a record adds up. These are stored, so fields have to stay."""

from typing import Literal

from msgspec import Struct

from downhill.plugin.coach import DICE, ChanceReview, Cost, Review

Unit = Literal["s", "turns", "chance"]
_DIGITS = 4


class Slip(Struct, frozen=True, array_like=True):
    """The most that was lost at once."""

    lost: float
    round: int
    frame: int
    moment: int | None = None
    """Its place in the review's list, if it is there."""
    what: str = ""


class Digest(Struct, frozen=True, array_like=True):
    unit: Unit
    lost: dict[str, float]
    """By kind."""
    worst: dict[str, Slip]


def digest(review: Review | ChanceReview) -> Digest:
    return Digest(
        review.unit if isinstance(review, Review) else "chance",
        {cost.kind: round(cost.lost, _DIGITS) for cost in review.costs},
        {cost.kind: _slip(review, cost) for cost in review.costs},
    )


def _slip(review: Review | ChanceReview, cost: Cost) -> Slip:
    is_luck, where = cost.kind == DICE, (round(cost.worst, _DIGITS), cost.round, cost.frame)
    if isinstance(review, ChanceReview):
        for place, turn in enumerate(review.turns):
            if turn.frame == cost.frame:
                return Slip(*where, place, turn.result if is_luck else turn.what)
    else:
        for place, moment in enumerate(review.moments):
            if moment.frame == cost.frame and moment.verdict.endswith("lucky") == is_luck:
                return Slip(*where, place, moment.what)
    return Slip(*where)
