"""The builder's Test: a few bot races on one track, with their figures and heat maps."""

from collections.abc import Mapping, Sequence
from time import monotonic

from msgspec import Struct

from downhill.formats.svg import Box, Point
from downhill.lab import findings
from downhill.lab.report.boards import colour
from downhill.lab.run import FEW_RACES, run
from downhill.lab.study import Study, Variant
from downhill.plugin.analyst import Layer

RIDERS = ("pro",) * 4
MOST_SECONDS = 40
"""After this, the report is made from the races that have finished."""


class ColouredLayer(Struct):
    title: str
    unit: str
    top: float
    heat: Mapping[int, tuple[float, str]]
    """The value and colour of each cell that has a value."""


class TrackReport(Struct, kw_only=True):
    races: int
    riders: Sequence[str]
    figures: Sequence[tuple[str, str, str]]
    """Each figure's label, value and 95 % interval, in words."""
    warnings: Sequence[str]
    board: str
    window: Box
    cells: Sequence[tuple[str, Sequence[Point]]]
    ramp: Sequence[str]
    """The legend's colours, from least to most."""
    layers: Sequence[ColouredLayer]


def report_on_track(game: str, track: object, rules: object) -> TrackReport:
    """Race the track in this thread. The seed is fixed, so only the designer's changes show."""
    study = Study(game, RIDERS, {"": track}, (Variant("", rules),), FEW_RACES)
    study.check(timed=True)
    deadline = monotonic() + MOST_SECONDS
    results = run(study, jobs=1, stopped=lambda: monotonic() > deadline)
    tally = results.overall
    heat = study.analyst.heat_map(track, tally.counts, max(tally.races, 1))
    return TrackReport(
        races=tally.races,
        riders=RIDERS,
        figures=findings.figures(tally, results.headline),
        warnings=study.analyst.warnings(track, tally.counts),
        board=heat.board,
        window=heat.window,
        cells=heat.cells,
        ramp=[colour(step / 3) for step in range(4)],
        layers=list(map(_coloured, heat.layers)),
    )


def _coloured(layer: Layer) -> ColouredLayer:
    top = max(layer.values.values(), default=0)
    heat = {cell: (value, colour(value / top)) for cell, value in layer.values.items() if value}
    return ColouredLayer(layer.title, layer.unit, top, heat)
