"""Scatter each board's trees, rocks and crevasses over the free land."""

from random import Random
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

from downhill.formats.svg import Box, Point, tag, use
from downhill.games.downhill.drawing.geometry import Band
from downhill.games.downhill.drawing.verge import Verge
from downhill.games.downhill.mountain.blueprint import Board


class Feature(NamedTuple):
    """A piece from `art/scenery.svg`, the box it fills, and how thickly it is sown."""

    art: str
    width: int
    height: int
    density: float
    """Tries for each 100,000 square units."""
    solitary: bool = False
    """Whether it keeps the features listed after it away."""


FEATURES: dict[Board, tuple[Feature, ...]] = {
    "peak": (
        Feature("summit", 240, 150, 2.2, solitary=True),
        Feature("crag", 84, 52, 3),
        Feature("snowy-pine", 30, 48, 3),
        Feature("drift", 56, 14, 3),
    ),
    "forest": (
        Feature("cabin", 60, 50, 0.3, solitary=True),
        Feature("grove", 118, 102, 7.5),
        Feature("pine", 30, 48, 10),
        Feature("larch", 30, 48, 2.5),
    ),
    "scree": (
        Feature("tor", 130, 90, 1.5, solitary=True),
        Feature("boulder", 46, 34, 5),
        Feature("stones", 62, 46, 11),
    ),
    "glacier": (
        Feature("crevasse", 170, 48, 4, solitary=True),
        Feature("serac", 60, 60, 4),
        Feature("crack", 70, 30, 5),
    ),
    "ridge": (
        Feature("bank", 170, 70, 0.9, solitary=True),
        Feature("puddle", 76, 34, 5, solitary=True),
        Feature("ruts", 90, 44, 2.5, solitary=True),
        Feature("stump", 44, 30, 2.5),
        Feature("tussock", 28, 20, 5),
    ),
    "basin": (
        Feature("tent", 56, 46, 1.3, solitary=True),
        Feature("fans", 56, 34, 1.6, solitary=True),
        Feature("oak", 42, 48, 4),
        Feature("flowers", 34, 20, 4),
    ),
}

_STRAY = 45
"""How far small features tend to wander over a join, which blends the boards."""
_SCALES = (0.8, 1, 1, 1.2)


def draw_scenery(bands: list[Band], area: Box, verge: Verge, random: Random) -> Element:
    placed: list[tuple[float, Element]] = []
    for band in bands:
        for feature in FEATURES[band.board]:
            for x, y in _sow(feature, band, area, verge, random):
                scale = random.choice(_SCALES)
                foot = y + scale * feature.height / 2
                placed.append((foot, use(feature.art, (x, y), scale=scale)))
    placed.sort(key=lambda item: item[0])  # What stands lower on the page stands in front.
    return tag("g", *(element for _, element in placed), stroke_linejoin="round")


def _sow(feature: Feature, band: Band, area: Box, verge: Verge, random: Random) -> list[Point]:
    left, top, width, height = area
    tries = round(feature.density * width * (band.bottom - band.top) / 100_000)
    stray = 0 if feature.solitary else _STRAY
    points = [
        (
            round(random.triangular(left, left + width)),  # Thickest where the camera looks.
            round(random.uniform(band.top, band.bottom - feature.height) + random.gauss(0, stray)),
        )
        for _ in range(tries)
    ]
    size = max(_SCALES) * feature.width, max(_SCALES) * feature.height
    free = verge.free(np.array(points, dtype=float).reshape(-1, 2), *size)
    sown: list[Point] = []
    for (x, y), is_free in zip(points, free, strict=True):
        if not is_free or not top < y < top + height:
            continue
        if feature.solitary:
            core = 0.8 * feature.width, 0.8 * feature.height  # The fringes may overlap.
            if not verge.free(np.array([(x, y)]), *core)[0]:
                continue
            verge.take((x, y), *core)
        sown.append((x, y))
    return sown
