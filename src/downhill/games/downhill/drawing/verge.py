"""Find room beside the trail, so that nothing covers a hex or a sign."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from downhill.formats.svg import Box, Point
from downhill.games.downhill.drawing.geometry import APOTHEM, UNIT, centre
from downhill.games.downhill.mountain.layout import Mountain

_KERB = 8
_FAR = 4000
_OFFSETS = np.mgrid[-640:641:16, -96:97:16].reshape(2, -1).T
# Nearest first. Height counts double, to keep a sign level with what it marks.
_NEARBY = _OFFSETS[np.argsort(np.hypot(*(_OFFSETS * (1, 2)).T), kind="stable")]


class Verge:
    """The land that is still free. Things are boxes: a centre, a width and a height."""

    def __init__(self, track: Mountain) -> None:
        size = 2 * (UNIT + _KERB), 2 * (APOTHEM + _KERB)
        self._taken = np.array([(*centre(hex), *size) for hex in track.hexes])

    def free(self, points: NDArray[np.float64], width: float, height: float) -> NDArray[np.bool_]:
        """Return, for each point, whether a box centred there would cover nothing."""
        xs, ys, widths, heights = self._taken.T
        across = abs(points[:, :1] - xs) < (widths + width) / 2
        down = abs(points[:, 1:] - ys) < (heights + height) / 2
        return np.asarray(~(across & down).any(axis=1))

    def take(self, at: Point, width: float, height: float) -> None:
        self._taken = np.vstack([self._taken, (*at, width, height)])

    def fence(self, frames: Sequence[Box]) -> None:
        """Keep everything inside these boxes, stacked down the page, and off their seams."""
        for left, top, width, height in frames:
            middle = top + height / 2
            self.take((left - _FAR / 2, middle), _FAR, height)
            self.take((left + width + _FAR / 2, middle), _FAR, height)
            self.take((left, top), 2 * _FAR, 1)
        self.take((0, frames[0][1] - _FAR / 2), 2 * _FAR, _FAR)
        self.take((0, frames[-1][1] + frames[-1][3] + _FAR / 2), 2 * _FAR, _FAR)

    def take_near(self, wish: Point, width: float, height: float) -> Point:
        """Take the nearest free place, and return its centre."""
        for points in np.array_split(_NEARBY + np.rint(wish), 12):
            if len(found := points[self.free(points, width, height)]):
                break
        x, y = (found[0] if len(found) else points[-1]).tolist()
        self.take((x, y), width, height)
        return x, y
