"""A track at a glance, for its card in the lobby."""

from downhill.games.downhill.drawing.geometry import bands, bounds, centre, grown
from downhill.games.downhill.drawing.palette import GROUNDS, INK, ORANGE, PAPER
from downhill.games.downhill.drawing.svg import document, lines, numbers, rect, tag, text
from downhill.games.downhill.mountain.track import Track

_SHAPE = 5 / 2
"""Width to height."""


def draw_thumbnail(track: Track) -> str:
    """The trail from left to right over its boards. It has no ids, so a page may hold many."""
    trail = grown(bounds(track), 0, 160)
    area = left, top, width, height = grown(trail, max((trail[3] / _SHAPE - trail[2]) / 2, 90), 0)
    grounds = []
    for band in bands(track, area):
        ground = GROUNDS[band.board]
        # A jagged upper edge, and the rest of the way down: the next board paints over it.
        teeth = [(left + width * i / 12, band.top - 70 * (i % 2)) for i in range(13)]
        foot = [(left + width, top + height), (left, top + height)]
        grounds.append(tag("path", d=lines([teeth + foot]), fill=ground.open))
        depth = (band.bottom - band.top) / 2
        grounds.append(rect((left, band.top + depth, width, depth), fill=ground.patch, opacity=0.4))
    lanes = lines(
        (centre(hex), centre(track.hexes[hex.steps["ahead"]]))
        for hex in track.hexes
        if "ahead" in hex.steps
    )
    line = [centre(track.hexes[track.stalls[0]])]
    hex = track.hexes[track.stalls[0]]
    while "ahead" in hex.steps:
        hex = track.hexes[hex.steps["ahead"]]
        line.append(centre(hex))
    picture = tag(
        "g",
        *grounds,
        tag("path", d=lanes, stroke=PAPER, stroke_width=120),
        tag("path", d=lanes, stroke=INK, stroke_width=80),
        tag("path", d=lines([line]), stroke=ORANGE, stroke_width=34, fill="none"),
        tag("path", d=lines([[line[-1]] * 2]), stroke=PAPER, stroke_width=90),
        stroke_linecap="round",
        stroke_linejoin="round",
        transform="rotate(-90)",
    )
    return document(
        text(track.blueprint.name, "desc"),
        picture,
        viewBox=numbers(top, -left - width, height, width),
        preserveAspectRatio="xMidYMid slice",
    )
