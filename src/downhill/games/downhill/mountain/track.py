"""A laid track, and the questions that the rules ask of it."""

from collections.abc import Callable
from functools import lru_cache
from graphlib import TopologicalSorter
from math import inf
from weakref import WeakValueDictionary

import msgspec

from downhill.engine.errors import TrackError
from downhill.games.downhill.mountain.blueprint import Blueprint
from downhill.games.downhill.mountain.checker import problems
from downhill.games.downhill.mountain.hexes import Hex
from downhill.games.downhill.mountain.hexgrid import Side
from downhill.games.downhill.mountain.layout import Mountain
from downhill.games.downhill.mountain.validation import MAX_BYTES, tidy_blueprint

_PROBLEMS_SHOWN = 5
_TRACKS_KEPT = 64
_laid: WeakValueDictionary[bytes, "Track"] = WeakValueDictionary()
"""Every track in use, by content, so that equal tracks are one object, which caches rely on."""


class Track(Mountain):
    """A mountain ready to race. It never changes, so races share it.

    The constructor trusts its blueprint. Use `build` for one that may be faulty.
    """

    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint)
        steps = {hex.index: hex.steps.values() for hex in self.hexes}
        self.bottom_up = tuple(TopologicalSorter(steps).static_order())
        """Every hex, each after all those that it leads to."""
        self.hexes_left = self._hexes_left()
        """From each hex, the shortest rideable way over the line."""
        self._within: dict[tuple[int, int], tuple[int, ...]] = {}
        self._in_sight: dict[tuple[int, int], tuple[int, ...]] = {}

    def __reduce__(self) -> tuple[Callable[[bytes], "Track"], tuple[bytes]]:
        """Pickle as the blueprint alone, and come back as that process's one such track."""
        return _intern, (msgspec.msgpack.encode(self.blueprint),)

    @property
    def length(self) -> int:
        """Steps from a stall over the line, by the shortest rideable way."""
        return self.hexes_left[self.stalls[0]]

    @property
    def drop(self) -> int:
        """Elevation lost between the stalls and the line."""
        return self.hexes[self.stalls[0]].elevation - self.hexes[-1].elevation

    def named(self, name: str) -> Hex:
        return next(hex for hex in self.hexes if hex.name == name)

    def landing(self, ramp: Hex, air: int) -> Hex:
        """Return where a flight over `air` hexes comes down."""
        return self._at[ramp.place.toward(ramp.arrow, air + 1)]

    def far_side(self, hex: Hex) -> Hex:
        """Return the next solid hex of a chasm's lane."""
        while hex.chasm:
            hex = self.hexes[hex.steps["ahead"]]
        return hex

    def across(self, hex: Hex, side: Side) -> list[Hex]:
        """Return the hexes that a slide to that edge passes through. It never crosses the line."""
        path = []
        while side in hex.steps and not (hex := self.hexes[hex.steps[side]]).finish:
            path.append(hex)
        return path

    def nearer_edge(self, hex: Hex) -> Side:
        nearer_right = len(self.across(hex, "right")) < len(self.across(hex, "left"))
        return "right" if nearer_right else "left"

    def outward(self, hex: Hex) -> Side:
        """Return a corner's outer side, or a straight's nearer edge."""
        return self.nearer_edge(hex) if hex.corner is None else self.corners[hex.corner].outer

    def within(self, hex: int, steps: int) -> tuple[int, ...]:
        """Return that hex and all that are at most so many steps ahead, nearest first."""
        if (hex, steps) not in self._within:
            self._within[hex, steps] = self._look_ahead(hex, steps)
        return self._within[hex, steps]

    def spots_within(self, hex: int, sight: int) -> list[int]:
        """Return the token spots at most that many steps ahead, nearest first."""
        if (hex, sight) not in self._in_sight:
            seen = self._look_ahead(hex, sight)
            self._in_sight[hex, sight] = tuple(it for it in seen if self.hexes[it].spot)
        return list(self._in_sight[hex, sight])

    def _hexes_left(self) -> tuple[int, ...]:
        rideable: dict[int, float] = {}
        left = [0] * len(self.hexes)
        for index in self.bottom_up:
            hex = self.hexes[index]
            if hex.finish:
                rideable[index] = 0
                continue
            way = inf if hex.chasm else 1 + min(rideable[to] for to in hex.steps.values())
            rideable[index] = way
            # With only a chasm ahead, the way down is through it.
            left[index] = int(way) if way < inf else 1 + left[hex.steps["ahead"]]
        return tuple(left)

    def _look_ahead(self, hex: int, sight: int) -> tuple[int, ...]:
        seen, front = [hex], {hex}
        for _ in range(min(sight, len(self.hexes))):
            front = {to for at in front for to in self.hexes[at].steps.values()}.difference(seen)
            seen += sorted(front)
        return tuple(seen)


def build(blueprint: Blueprint) -> Track:
    """Lay a track from any blueprint, or raise `TrackError` saying why it can't be raced."""
    try:
        content = msgspec.msgpack.encode(blueprint)
    except (TypeError, ValueError, OverflowError, RecursionError):
        raise TrackError("The track holds something other than plain text.") from None
    if len(content) > MAX_BYTES:
        raise TrackError(f"The track is too large: the limit is {MAX_BYTES // 1024} KiB.")
    return _build(content)


@lru_cache(maxsize=32)
def _build(content: bytes) -> Track:
    # Decoding checks the types, and gives the track a copy that no caller can change.
    try:
        blueprint = msgspec.msgpack.decode(content, type=Blueprint)
    except msgspec.DecodeError as error:
        raise TrackError(f"The track is malformed: {str(error)[:200]}.") from None
    blueprint = tidy_blueprint(blueprint)
    if found := problems(blueprint):
        lines = [problem.message for problem in found[:_PROBLEMS_SHOWN]]
        if more := found[_PROBLEMS_SHOWN:]:
            lines.append(f"And {len(more)} more.")
        raise TrackError("\n  ".join([f"{blueprint.name} can't be raced:", *lines]))
    return _intern(msgspec.msgpack.encode(blueprint))


@lru_cache(maxsize=_TRACKS_KEPT)
def _intern(content: bytes) -> Track:
    track = _laid.get(content) or Track(msgspec.msgpack.decode(content, type=Blueprint))
    return _laid.setdefault(content, track)
