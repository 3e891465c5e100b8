"""What the lab needs from a game: how to arrange a race, and what to count in it.

Every count is an integer, so that sums are the same in any order.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from downhill.core.house_rules import Notice
from downhill.core.match import AnyMatch

HEADLINE = "The race"
"""The group of measures that leads a report, and that the builder's Test shows."""
Ratio = tuple[int, int]
"""How many, out of how many."""
Counts = Counter[tuple[str, int]]
"""By subject and by bin or place. The subject `time` is the riders' times, `rounds` the races'."""


class Measure(NamedTuple):
    """A figure that is one sum over races divided by another."""

    key: str
    group: str
    label: str
    unit: Literal["share", "count", "seconds"] = "share"
    name: str = ""
    """What a warning calls this choice, if players should be using it."""
    verb: str = "used"


class Observation(NamedTuple):
    """One finished race."""

    rounds: int
    ratios: Mapping[str, Ratio]
    """By the key of each of the analyst's `measures`."""
    seats: Sequence[Mapping[str, Ratio]]
    """For each seat, by the key of each of its `rider_measures`."""
    counts: Counts
    columns: Sequence[Mapping[str, object]]
    """For each seat, what its row of a spreadsheet adds to its standing."""


class Layer(NamedTuple):
    title: str
    unit: str
    values: Mapping[int, float]
    """By cell."""


class HeatMap(NamedTuple):
    board: str
    """An SVG document with a `viewBox`."""
    window: tuple[float, float, float, float]
    """The part of it worth showing: left, top, width and height."""
    cells: Sequence[tuple[str, Sequence[tuple[float, float]]]]
    """Each cell's name and outline."""
    layers: Sequence[Layer]


class Analyst(Protocol):
    @property
    def rider_measures(self) -> Sequence[Measure]: ...

    def standard_rules(self) -> Any:
        """A struct of every tunable number, each annotated with its range."""

    def athletes(self, rules: Any) -> Mapping[str, str]:
        """Names by id. Empty in a game whose riders are all alike."""

    def track_name(self, track: Any) -> str: ...

    def setup(self, track: Any, rules: Any, athletes: Sequence[str], order: Sequence[int]) -> Any:
        """A game with an athlete for each seat, and the seats starting in that order."""

    def notice(self, setup: Any) -> Notice | None:
        """The house rules that a game is played by, if any."""

    def measures(self, rules: Any) -> Sequence[Measure]:
        """The same keys under any house rules."""

    def observe(self, match: AnyMatch) -> Observation: ...

    def heat_map(self, track: Any, counts: Counts, races: int) -> HeatMap: ...

    def warnings(self, track: Any, counts: Counts) -> Sequence[str]:
        """What looks wrong with this track, in plain sentences."""
