"""How far it is from each hex to the next corner, ramp, hazard spot and slope."""

from functools import lru_cache
from typing import NamedTuple

from downhill.games.downhill.mountain.track import Track

_FAR = 99


class Ahead(NamedTuple):
    """Steps to the nearest of each, by any line, or at least 99 if there is none."""

    corner: int = _FAR
    ramp: int = _FAR
    hazard: int = _FAR
    slope: int = _FAR


def ahead_of(track: Track, hex: int) -> Ahead:
    return _ahead_of_each(track)[hex]


@lru_cache(maxsize=64)
def _ahead_of_each(track: Track) -> dict[int, Ahead]:
    ahead: dict[int, Ahead] = {}
    for index in track.bottom_up:
        here, ways = track.hexes[index], [Ahead()]
        for to in here.steps.values():
            there, (corner, ramp, hazard, slope) = track.hexes[to], ahead[to]
            ways.append(
                Ahead(
                    1 if there.corner not in (None, here.corner) else corner + 1,
                    1 if "ramp" in there.spot else ramp + 1,
                    1 if there.spot and "ramp" not in there.spot else hazard + 1,
                    1 if there.elevation < here.elevation else slope + 1,
                )
            )
        ahead[index] = Ahead(*map(min, zip(*ways, strict=True)))
    return ahead
