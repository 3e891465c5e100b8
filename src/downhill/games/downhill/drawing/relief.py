"""The land: its colours, shaded relief and contour lines."""

from collections.abc import Iterable
from math import cos, sin, sqrt, tau
from random import Random
from typing import cast
from xml.etree.ElementTree import Element

import numpy as np
from contourpy import contour_generator
from numpy.typing import NDArray

from downhill.formats.svg import Box, rect, tag
from downhill.games.downhill.drawing.geometry import Band, bands, centre
from downhill.games.downhill.drawing.palette import GROUNDS
from downhill.games.downhill.mountain.track import Track

Field = NDArray[np.float64]

_CELL = 22
"""SVG units between the points at which the land is surveyed."""
_BLEND = 90
"""How far each board's colour runs into its neighbour's."""
_CONTOURS = 3
"""Contour lines to a unit of elevation, unless that would make more than `_MOST_CONTOURS`."""
_MOST_CONTOURS = 90


class Relief:
    """Land that meets the trail at its own elevations and rises into hills beside it."""

    def __init__(self, track: Track, area: Box, random: Random) -> None:
        left, top, width, height = self.area = area
        self.bands = bands(track, area)
        self.x = np.linspace(left, left + width, int(width / _CELL))
        self.y = np.linspace(top, top + height, int(height / _CELL))
        self._random = random
        self.heights = self._survey(track)

    def draw(self) -> Element:
        return tag(
            "g",
            _ground_colours(self.bands),
            rect(self.area, fill="url(#board-ground)"),
            *map(self._patches, self.bands),
            *self._shading(),
            self._contours(),
            fill_rule="evenodd",
        )

    def _survey(self, track: Track) -> Field:
        xs, ys = np.array([centre(hex) for hex in track.hexes]).T
        elevations = np.array([hex.elevation for hex in track.hexes], dtype=float)

        def spread(reach: float) -> tuple[Field, Field]:
            """Return the mean elevation of the hexes within reach, and their number."""
            across = np.exp(-(((self.x[:, None] - xs) / reach) ** 2))
            down = np.exp(-(((self.y[:, None] - ys) / reach) ** 2))
            weight = np.einsum("yh,xh->yx", down, across) + 1e-200
            return np.einsum("yh,xh->yx", down * elevations, across) / weight, weight

        (near, beside), (far, around) = spread(55), spread(210)
        on_trail = np.minimum(beside, 1) ** 0.07  # Eases off, so a drop runs on past the verge.
        wild = np.exp(-around / 5)
        ridges = 1 - np.sqrt(self._noise(760) ** 2 + 0.01)
        hills = 1.5 * ridges + 0.4 * self._noise(380) + 0.09 * self._noise(170)
        heights: Field = on_trail * near + (1 - on_trail) * (far + (0.3 + 0.7 * wild) * hills)
        return heights

    def _noise(self, wavelength: float, waves: int = 7) -> Field:
        """Return a field of smooth bumps, mostly between −1 and 1."""
        field = np.zeros((len(self.y), len(self.x)))
        for wave in range(waves):
            heading = (wave + self._random.random()) / waves * tau / 2
            pitch = tau / wavelength * self._random.uniform(0.6, 1.4)
            across = np.exp(1j * (pitch * cos(heading) * self.x + self._random.uniform(0, tau)))
            field += np.outer(np.exp(1j * pitch * sin(heading) * self.y), across).real
        return field / sqrt(waves)

    def _patches(self, band: Band) -> Element:
        inside = np.minimum(self.y - band.top, band.bottom - self.y)[:, None] / _BLEND
        cover = self._noise(380) + 0.25 * self._noise(150) + np.minimum(inside - 0.5, 0)
        return tag("path", d=self._above(cover, 0.25), fill=GROUNDS[band.board].patch, opacity=0.7)

    def _shading(self) -> list[Element]:
        """Return light from the north-west in flat tones. A blur would make a phone stutter."""
        southward, eastward = np.gradient(self.heights, _CELL)
        light = np.asarray(130 * (eastward + 0.7 * southward))
        shadows = [
            tag("path", d=self._above(-light, level), fill="#14214d", opacity=0.13)
            for level in (0.6, 1.3, 2.2)
        ]
        return [*shadows, tag("path", d=self._above(light, 0.45), fill="#fffbe0", opacity=0.2)]

    def _contours(self) -> Element:
        low, high = self.heights.min(), self.heights.max()
        interval = max(1 / _CONTOURS, (high - low) / _MOST_CONTOURS)
        # Between whole elevations, so that no contour wanders over level trail.
        levels = np.arange(np.floor(low) + interval / 2, high, interval)
        tracer = contour_generator(self.x, self.y, self.heights, line_type="Separate")
        paths = [tag("path", d=_curves(cast("list[Field]", tracer.lines(it)))) for it in levels]
        for index_contour in paths[::5]:
            index_contour.set("stroke-width", "3")
        return tag(
            "g", *paths, fill="none", stroke="#16203a", stroke_width=1.3, stroke_opacity=0.45
        )

    def _above(self, field: Field, level: float) -> str:
        """Return path data for the land on which the field is above that level."""
        sunk = field.copy()
        sunk[[0, -1]] = sunk[:, [0, -1]] = level - 9  # Closes the outlines that reach the border.
        tracer = contour_generator(self.x, self.y, sunk, line_type="Separate")
        return _curves(cast("list[Field]", tracer.lines(level)))


def _ground_colours(bands: list[Band]) -> Element:
    """Return a gradient down the mountain that blends each board into the next."""
    top, bottom = bands[0].top, bands[-1].bottom
    stops = []
    for band in bands:
        blend = min(_BLEND, (band.bottom - band.top) / 2)
        for y in (band.top + blend, band.bottom - blend):
            offset = f"{(y - top) / (bottom - top):.3f}"
            stops.append(tag("stop", offset=offset, stop_color=GROUNDS[band.board].open))
    return tag("linearGradient", *stops, id="board-ground", x2=0, y2=1)


def _curves(outlines: Iterable[Field]) -> str:
    """Return compact path data that rounds off each line."""
    data = []
    for line in outlines:
        if len(line) < 11:
            continue
        closed = (line[0] == line[-1]).all()
        kept = line[:-1:2]
        # Each `t` mirrors the last control point, so an error would grow along the line.
        # Even coordinates keep the midpoints whole, and the mirroring exact.
        ends = (kept, kept[:2]) if closed else (line[:1], kept, line[-1:], line[-1:])
        points = 2 * np.rint(np.concatenate(ends) / 2).astype(int)
        midpoints = (points[:-1] + points[1:]) // 2
        start = "M{} {}Q{} {} {} {}t".format(*midpoints[0], *points[1], *midpoints[1])
        data.append(start + " ".join(map(str, np.diff(midpoints[1:], axis=0).ravel().tolist())))
    return "".join(data).replace(" -", "-")
