"""The start, the finish arena and the sectors' names."""

from itertools import product
from xml.etree.ElementTree import Element

from downhill.formats.svg import INK, lines, moved, tag, text, use
from downhill.games.downhill.drawing.geometry import APOTHEM, centre, middle, outline, turn
from downhill.games.downhill.drawing.palette import ORANGE, PAPER
from downhill.games.downhill.drawing.verge import Verge
from downhill.games.downhill.mountain.blueprint import BOARDS, Sector
from downhill.games.downhill.mountain.hexgrid import Direction
from downhill.games.downhill.mountain.track import Track

_LONGEST_NAME = 24
_HALO = {"stroke": INK, "stroke_width": "4", "paint_order": "stroke"}


def draw_start(track: Track, verge: Verge) -> Element:
    stalls = [track.hexes[index] for index in track.stalls]
    x, top = min(map(centre, stalls), key=lambda point: point[1])
    hut = x, top - 92
    verge.take(hut, 240, 120)
    pieces = [use("start-hut", hut)]
    for number, stall in enumerate(stalls, 1):
        x, y = centre(stall)
        pieces.append(use("stall", (x, y), turn(stall.arrow)))
        pieces.append(text(str(number), x=x, y=y + 6, font_size=18, fill=PAPER, **_HALO))
    return tag("g", *pieces)


def draw_finish(track: Track, verge: Verge) -> Element:
    """Return the chequered line, and the arena round the run-out."""
    run_out = [hex for hex in track.hexes if hex.finish]
    places = {hex.place for hex in run_out}
    line = [hex for hex in run_out if hex.place.toward(Direction.N) not in places]
    pieces = [tag("path", d=lines(map(outline, line)), fill="url(#board-chequers)")]
    x, y = middle([centre(hex) for hex in run_out])
    for across, down in product((-190, 190), (-46, 66)):
        pieces.append(use("stand", verge.take_near((x + across, y + down), 190, 96)))
    bottom = max(centre(hex)[1] for hex in run_out) + APOTHEM
    pieces.append(use("finish-arch", verge.take_near((x, bottom + 60), 260, 90)))
    for across, down in ((-180, 50), (180, 50), (-120, 135), (-40, 140), (40, 140), (120, 135)):
        pieces.append(use("fans", verge.take_near((x + across, bottom + down), 60, 36)))
    return tag("g", *pieces)


def draw_names(track: Track, verge: Verge, scale: float = 1) -> Element:
    labels = []
    for number, sector in enumerate(track.blueprint.sectors):
        x, y = centre(next(hex for hex in track.hexes if hex.sector == number and not hex.start))
        label, width = _label(number + 1, sector)
        at = verge.take_near((x + 45, y), scale * (width + 24), scale * 56)
        label.set("transform", moved(at, scale=scale))
        labels.append(label)
    return tag("g", *labels)


def _label(number: int, sector: Sector) -> tuple[Element, float]:
    """Return a slanted banner centred on the origin, and its width."""
    name = sector.name.upper()
    if len(name) > _LONGEST_NAME:
        name = name[: _LONGEST_NAME - 1] + "…"
    # Fonts differ, so the name is fitted to the banner, not the banner to the name.
    length = 11 * len(name)
    width = max(length, 126) + 58
    left = -width / 2
    label = tag(
        "g",
        tag("path", d=f"M{left + 5}-22h{width}l-10 44h{-width}z", fill=INK),
        tag("path", d=f"M{left + 5}-22h34l-10 44h-34z", fill=ORANGE),
        text(str(number), x=left + 16, y=9, font_size=26, fill=INK),
        tag(
            "g",
            text(name, x=left + 45, y=1, textLength=length, lengthAdjust="spacingAndGlyphs"),
            text(BOARDS[sector.board].upper(), x=left + 43, y=15, font_size=10, fill="#ffb08f"),
            font_size=17,
            fill=PAPER,
            text_anchor="start",
        ),
    )
    return label, width
