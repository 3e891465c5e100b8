"""The trail ahead of a rider, as numbers: a row for each hex of five lines."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from downhill.games.downhill.mountain.hexes import Hex, Way
from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules.view import View
from downhill.plugin.encoder import Vector, one_hot, share

DEPTH = 16
"""How many hexes of each line are seen: the longest move, and room to brake after it."""
LINES: tuple[tuple[Way, ...], ...] = (("left", "left"), ("left",), (), ("right",), ("right",) * 2)
"""The lane shifts that start each line. From there it follows the arrows."""
LANES = ("green", "yellow", "red")
_FACE_DOWN, _TAKEN = 0, -1


def trail(view: View, hazards: tuple[str, ...]) -> Vector:
    """Return each hex's ground, then what lies on it. Past the trail's edge, a row is zeros."""
    hexes, ground = _lines(view.track, view.me.hex, view.rules.speed.steepest_slope)
    lying = _untouched(view.track, len(hazards)).copy()
    for hex, token in view.tokens.items():
        lying[hex, _FACE_DOWN] = 0
        if token in hazards:
            lying[hex, 1 + hazards.index(token)] = 1
    for rider in view.riders:
        if rider.seat != view.seat and rider.status == "riding":
            lying[rider.hex, _TAKEN] = 1
    return np.concatenate([ground, lying[hexes]], axis=1)


@lru_cache(maxsize=64)
def _untouched(track: Track, hazards: int) -> Vector:
    """Return, by hex: face down, each hazard, a ramp, a rival. The last row is for no hex."""
    rows = [[bool(hex.spot), *[0] * hazards, "ramp" in hex.spot, 0] for hex in track.hexes]
    return np.array([*rows, [0] * len(rows[0])], np.float32)


@lru_cache(maxsize=4096)
def _lines(track: Track, start: int, steepest: int) -> tuple[NDArray[np.intp], Vector]:
    """Return the hexes of every line, with −1 for none, and the ground of each."""
    hexes, rows = [], []
    nothing = [0.0] * len(_ground(track, track.hexes[start], track.hexes[start], steepest))
    for shifts in LINES:
        here, steps = track.hexes[start], 0
        ahead: list[Way] = ["ahead"] * (DEPTH - len(shifts))
        for way in (*shifts, *ahead):
            if way not in here.steps:
                break
            there = track.hexes[here.steps[way]]
            hexes.append(there.index)
            rows.append(_ground(track, here, there, steepest))
            here, steps = there, steps + 1
        hexes += [-1] * (DEPTH - steps)
        rows += [nothing] * (DEPTH - steps)
    return np.array(hexes, np.intp), np.array(rows, np.float32)


def _ground(track: Track, origin: Hex, hex: Hex, steepest: int) -> list[float]:
    return [
        *one_hot(hex.lane, LANES),
        share(origin.elevation - hex.elevation, steepest),
        hex.corner is not None and hex.corner != origin.corner,
        0 if hex.corner is None else track.corners[hex.corner].bend / 180,
        hex.chasm,
        hex.finish,
    ]
