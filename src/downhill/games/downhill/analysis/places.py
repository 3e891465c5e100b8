"""Where on the mountain things happen."""

from collections import Counter

from downhill.formats.svg import grown
from downhill.games.downhill.drawing import bounds, draw_board
from downhill.games.downhill.drawing.geometry import outline
from downhill.games.downhill.mountain.blueprint import Blueprint
from downhill.games.downhill.mountain.track import build
from downhill.plugin.analyst import Counts, HeatMap, Layer

_ENOUGH_ENTRIES = 200
_NOBODY = 0.01
_MARGIN = 90, 130


def heat_map(track: Blueprint, counts: Counts, races: int) -> HeatMap:
    laid = build(track)

    def each_race(subject: str, scale: int = 1) -> dict[int, float]:
        return {hex: scale * n / races for (of, hex), n in counts.items() if of == subject}

    visits = each_race("visits")
    speeds = {hex: counts["velocity", hex] / counts["visits", hex] for hex in visits}
    return HeatMap(
        draw_board(laid),
        grown(bounds(laid), *_MARGIN),
        [(hex.name, outline(hex)) for hex in laid.hexes],
        [
            Layer("Lines taken", "riders a race", visits),
            Layer("Speed", "mean Velocity", speeds),
            Layer("Wall hits", "in 100 races", each_race("wall hits", 100)),
            Layer("Wipeouts", "in 100 races", each_race("wipeouts", 100)),
        ],
    )


def unused_lanes(track: Blueprint, counts: Counts) -> list[str]:
    """Return a sentence for each lane colour that riders shun at some corner."""
    laid = build(track)
    shunned: dict[str, list[str]] = {}
    for number, corner in enumerate(laid.corners, 1):
        entries: Counter[str] = Counter()
        for hex in corner.hexes:
            entries[laid.hexes[hex].lane] += counts["entries", hex]
        for lane, entered in entries.items():
            if entries.total() >= _ENOUGH_ENTRIES and entered < _NOBODY * entries.total():
                place = laid.hexes[corner.hexes[0]].name
                shunned.setdefault(lane, []).append(f"{number} ({place})")
    return [
        f"Next to nobody takes the {lane.capitalize()} lane into "
        f"corner{'s' * (len(corners) > 1)} {', '.join(corners)}."
        for lane, corners in shunned.items()
    ]
