"""Where the hexagon tiles lie, and the line of the road across each."""

from cmath import exp, pi
from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

ACROSS = 300
"""From one side of a tile to the other."""
RUN_OFF = 2
"""Plain tiles past the finish. There is also one before the start."""
_TURNS = {"left": -pi / 3, "none": 0.0, "right": pi / 3}
_RADIUS = ACROSS * sqrt(3) / 2


class Placing(NamedTuple):
    entry: complex
    heading: complex
    """Of length 1."""
    turn: float

    @property
    def centre(self) -> tuple[float, float]:
        centre = self.entry + self.heading * ACROSS / 2
        return centre.real, centre.imag

    def at(self, along: float, aside: float = 0) -> complex:
        """Return a point of the road. `along` runs from 0 to 1, and `aside` is to the right."""
        if not self.turn:
            return self.entry + self.heading * complex(along * ACROSS, aside)
        inward = self.heading * (1j if self.turn > 0 else -1j)
        radius = _RADIUS - (aside if self.turn > 0 else -aside)
        return self.entry + inward * (_RADIUS - radius * exp(1j * self.turn * along))


def lay_out(bends: Sequence[str]) -> list[Placing]:
    """Return where each tile lies: one before the start, the course's own, and the run-off."""
    placings, entry, heading = [], 0j, 1 + 0j
    for bend in ("none", *bends, *["none"] * RUN_OFF):
        placings.append(Placing(entry, heading, _TURNS[bend]))
        entry, heading = placings[-1].at(1), heading * exp(1j * _TURNS[bend])
    return placings
