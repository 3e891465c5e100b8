"""Hints and reviews. The HTTP API gives these as they are, so their fields have to stay."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple

from downhill.engine.game import ViewT
from downhill.engine.match import AnyMatch

Verdict = Literal["inaccuracy", "mistake", "blunder", "unlucky", "lucky"]
DICE = "dice"
"""The kind of cost that is no decision's."""


@dataclass(frozen=True)
class Choice:
    name: str
    reason: str
    actions: Sequence[Any]
    path: Sequence[int]
    """The board's spaces that it leads over."""
    seconds: float | None = None
    """What it is expected to cost beside the best choice, in a game that keeps time."""
    cost: str | None = None
    """The same in words, in a game that doesn't."""


@dataclass(frozen=True)
class Hint:
    time: float | None
    """The expected time with best play from here, where that is what counts."""
    choices: Sequence[Choice]
    """Best first."""
    riders: Sequence[str] = ()
    """What the reasons call each seat, for a page to replace with the players' names."""


@dataclass(frozen=True, kw_only=True)
class Moment:
    round: int
    frame: int
    """The number of decisions that the whole table had made before it."""
    verdict: Verdict
    seconds: float
    """Lost; for good luck, below 0."""
    what: str
    why: str
    better: str = ""
    path: Sequence[int] = ()
    better_path: Sequence[int] = ()


@dataclass(frozen=True)
class RoundReview:
    round: int
    frame: int
    decisions: float
    dice: float


@dataclass(frozen=True)
class Part:
    name: str
    seconds: float
    note: str


@dataclass(frozen=True)
class Cost:
    """What one kind of decision lost, or the dice did, in the review's unit or as a chance."""

    kind: str
    lost: float
    """For good luck, below 0."""
    worst: float
    """The most that was lost at once, in that `round` and at that `frame`."""
    round: int
    frame: int


def by_kind(losses: Iterable[tuple[str, float, int, int]]) -> list[Cost]:
    """Return the sum for each kind. A loss is its kind, its size, its round and its frame.

    >>> by_kind([("dial", 1.0, 1, 0), ("dial", 3.0, 2, 9)])
    [Cost(kind='dial', lost=4.0, worst=3.0, round=2, frame=9)]
    """
    kinds: dict[str, list[tuple[float, int, int]]] = {}
    for kind, lost, round, frame in losses:
        kinds.setdefault(kind, []).append((lost, round, frame))
    return [Cost(kind, sum(it[0] for it in own), *max(own)) for kind, own in kinds.items()]


@dataclass(frozen=True)
class Review:
    """Where a seat's time went: `expected`, `decisions`, `dice` and `other` add up to `time`."""

    expected: float
    """With best play, from the start."""
    decisions: float
    dice: float
    other: float | None
    """All else, such as rivals and the coach's own error. None without a `time`."""
    time: int | None
    rounds: Sequence[RoundReview]
    moments: Sequence[Moment]
    parts: Sequence[Part] = ()
    """Those of `other` that have a name."""
    riders: Sequence[str] = ()
    """As in a hint."""
    unit: Literal["s", "turns"] = "s"
    """What every figure counts, even those named `seconds`."""
    notes: Sequence[str] = ()
    """Paragraphs on the figures, in place of the page's own, which is about seconds."""
    costs: Sequence[Cost] = ()
    """`decisions` by their kind, and `dice`."""


@dataclass(frozen=True, kw_only=True)
class TurnChances:
    """A turn, by the chance of winning with best play.

    `before + choice + luck` is `after`, unless a ruling came between the turn's rolls.
    """

    turn: int
    frame: int
    before: float
    chosen: float
    """Once the choice is made, and before the dice."""
    after: float
    choice: float
    """What the turn's decisions cost, any made after the dice too. Never above 0."""
    luck: float
    verdicts: Sequence[Verdict]
    what: str
    result: str
    better: str = ""
    path: Sequence[int] = ()
    better_path: Sequence[int] = ()


@dataclass(frozen=True, kw_only=True)
class ChanceReview:
    """Where a seat's chance went: `start`, `choices`, `luck` and `rulings` add up to `end`."""

    start: float
    choices: float
    luck: float
    rulings: float
    end: float
    summary: str
    turns: Sequence[TurnChances]
    costs: Sequence[Cost] = ()
    """`choices` by their kind, and `luck`, as chances lost."""


class Topic(NamedTuple):
    """A kind of decision, as a player's record shows it."""

    name: str
    tip: str
    """A sentence for a player who loses most here."""


@dataclass(frozen=True, kw_only=True)
class Coach(Generic[ViewT]):
    hint: Callable[[ViewT], Hint]
    """Returns the best choice with its reason, and what the others cost."""
    review: Callable[[AnyMatch, int, int], Review | ChanceReview] | None = None
    """Returns how a seat played one leg of a finished game."""
    legs: Callable[[AnyMatch], int] = lambda match: 1
    """Returns how many legs a finished game has to review."""
    topics: Mapping[str, Topic] = field(default_factory=dict)
    """For each kind of decision in a review's `costs`. Without any, a record adds up no reviews."""
    par: Callable[[ViewT, int], int] | None = None
    """Returns the seconds that good play takes over a leg."""
    prepare: Callable[[ViewT], None] | None = None
    """Does ahead of time any slow work that hints and bots will need for this game."""
