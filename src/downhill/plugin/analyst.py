"""What the lab needs from a game: how to arrange a race, and what to count in it.

Every count is an integer, so that sums are the same in any order.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from downhill.engine.match import AnyMatch

SetupT_co = TypeVar("SetupT_co", covariant=True)
TrackT_contra = TypeVar("TrackT_contra", contravariant=True)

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
    """For each seat, by the key of each of its `seat_measures`."""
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


class Analyst(Protocol[SetupT_co, TrackT_contra]):
    """Subclass it to get the defaults. `rules` is what the plugin's `tuning` gives."""

    seat_measures: Sequence[Measure] = ()
    """The measures that are taken for each seat."""

    def setup(
        self, track: TrackT_contra, rules: Any, picks: Sequence[str], order: Sequence[int]
    ) -> SetupT_co:
        """Return a set-up with a pick for each seat, and the seats starting in that order."""

    def measures(self, rules: Any) -> Sequence[Measure]:
        """Return what is measured. A key means the same under any house rules."""

    def observe(self, match: AnyMatch) -> Observation: ...

    def heat_map(self, track: TrackT_contra, counts: Counts, races: int) -> HeatMap: ...

    def picks(self, rules: Any) -> Mapping[str, str]:
        """Return the names, by id, of all that a seat may play as."""
        return {}

    def warnings(self, track: TrackT_contra, counts: Counts) -> Sequence[str]:
        """Return what looks wrong with this track, in plain sentences."""
        return []
