"""A quick look at one track, for its designer: a few races, and where things happened in them."""

from time import monotonic
from typing import Any

from downhill.lab import findings
from downhill.lab.report.boards import colour
from downhill.lab.run import FEW_RACES, run
from downhill.lab.study import Study, Variant
from downhill.plugin.analyst import HEADLINE, Layer
from downhill.plugin.plugin import Json

RIDERS = ("pro",) * 4
MOST_SECONDS = 40
"""After this, it makes do with the races that it has."""


def trial(game: str, track: Any, rules: Any) -> Json:
    """It stays in this thread. The seed is fixed, so that only the designer's changes show."""
    study = Study(game, RIDERS, {"": track}, (Variant("", rules),), FEW_RACES)
    study.check()
    deadline = monotonic() + MOST_SECONDS
    results = run(study, jobs=1, stopped=lambda: monotonic() > deadline)
    tally = results.overall
    heat = study.analyst.heat_map(track, tally.counts, max(tally.races, 1))
    return {
        "races": tally.races,
        "riders": RIDERS,
        "figures": [
            [it.label, findings.figure(it, found.value), findings.interval(it, found)]
            for it in results.measures
            if it.group == HEADLINE and (found := tally.estimate(it.key))
        ],
        "warnings": study.analyst.warnings(track, tally.counts),
        "board": heat.board,
        "window": heat.window,
        "cells": heat.cells,
        "ramp": [colour(step / 3) for step in range(4)],
        "layers": list(map(_coloured, heat.layers)),
    }


def _coloured(layer: Layer) -> Json:
    top = max(layer.values.values(), default=0)
    heat = {cell: (value, colour(value / top)) for cell, value in layer.values.items() if value}
    return {"title": layer.title, "unit": layer.unit, "top": top, "heat": heat}
