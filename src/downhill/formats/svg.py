"""Build SVG as elements, so that a designer's text can never become markup."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from xml.etree.ElementTree import Element, fromstring, tostring

from downhill.formats.bidi import contained

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, width and height, as in a viewBox."""

INK = "#10151c"
# XML has no way to write these characters, even escaped.
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def around(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def corners(box: Box) -> list[Point]:
    left, top, width, height = box
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def grown(box: Box, across: float, down: float) -> Box:
    x, y, width, height = box
    return x - across, y - down, width + 2 * across, height + 2 * down


def tag(name: str, *children: Element, **attributes: str | float) -> Element:
    """Return an element. Underscores in attribute names stand for hyphens.

    >>> tostring(tag("circle", r=2.0, stroke_width=1 / 3), "unicode")
    '<circle r="2" stroke-width="0.33" />'
    """
    element = Element(name)
    for key, value in attributes.items():
        element.set(key.replace("_", "-"), value if isinstance(value, str) else numbers(value))
    element.extend(children)
    return element


def text(words: str, name: str = "text", **attributes: str | float) -> Element:
    element = tag(name, **attributes)
    element.text = contained(_UNWRITABLE.sub("", words))
    return element


def rect(box: Box, **attributes: str | float) -> Element:
    x, y, width, height = box
    return tag("rect", x=x, y=y, width=width, height=height, **attributes)


def use(art: str, at: Point, turn: float = 0, scale: float = 1) -> Element:
    """Return a copy of a piece of the board's art."""
    if not turn and scale == 1:
        return tag("use", href=f"#board-{art}", x=at[0], y=at[1])
    return tag("use", href=f"#board-{art}", transform=moved(at, turn, scale))


def stamp(symbol: str, at: Point, size: float, **attributes: str | float) -> Element:
    """Return a sprite, centred on that point."""
    x, y = (each - size / 2 for each in at)
    return tag("use", href=f"#{symbol}", x=x, y=y, width=size, height=size, **attributes)


def moved(to: Point, turn: float = 0, scale: float = 1) -> str:
    transform = f"translate({numbers(*to)})"
    if turn:
        transform += f"rotate({numbers(turn)})"
    if scale != 1:
        transform += f"scale({numbers(scale)})"
    return transform


def lines(strokes: Iterable[Iterable[Point]]) -> str:
    """Return path data with a subpath for each run of points."""
    return "".join("M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in stroke) for stroke in strokes)


def numbers(*values: float) -> str:
    return " ".join(f"{round(value, 2):g}" for value in values)


def document(*children: Element, **attributes: str | float) -> str:
    root = tag("svg", *children, xmlns="http://www.w3.org/2000/svg", **attributes)
    return tostring(root, "unicode").replace(" />", "/>")


def pieces(drawing: bytes) -> tuple[Element, ...]:
    """Return the children of an art file, ready to go into another document."""
    return tuple(parse(drawing))


@cache
def art_file(package: str) -> tuple[list[Element], list[Element]]:
    """Return the board art and the sprites in a game's `data/art.svg`."""
    art = pieces((files(package) / "data" / "art.svg").read_bytes())
    return [it for it in art if it.tag != "symbol"], [it for it in art if it.tag == "symbol"]


def sprite_sheet(symbols: Iterable[Element]) -> str:
    # Sized to nothing, because browsers drop the clip paths of an SVG that isn't displayed.
    return document(*symbols, width=0, height=0, aria_hidden="true")


def parse(drawing: str | bytes) -> Element:
    root = fromstring(drawing)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.text = (element.text or "").strip()
        element.tail = None
    return root
