"""Helpers for laying out a kit: lists, tokens, labels and rows of boxes, in millimetres."""

from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element

from downhill.formats.svg import INK, Box, Point, document, numbers, rect, stamp, tag, text
from downhill.plugin.kit import Caption, Cutout, Items, Paragraph, Span, Words

GREY, PALE = "#6b7480", "#e4e7eb"
SEAT_COLOURS = "#ff5a1f", "#19b5ff", "#c86bff", "#ffffff", "#ff4fa3", "#3ddc84"
RULED = {"stroke": INK, "stroke_width": "0.25"}
PAGE_WIDTH = 188
"""What fits across every size of paper."""


def bullets(*lines: Words) -> Items:
    return Items([[Paragraph(line)] for line in lines if line])


def led(lead: str, rest: str) -> list[Span]:
    """Return words that begin with a bold lead."""
    return [Span(lead, bold=True), Span(f" {rest}")]


def picture(size: tuple[float, float], art: Iterable[Element], *children: Element) -> str:
    """Return a cut-out's SVG, with those pieces of `art` that it uses."""
    by_link = {f"#{piece.get('id')}": piece for piece in art}
    users = list(children)
    for user in users:  # It grows, since a piece may use another.
        links = (use.attrib["href"] for use in user.iter("use"))
        users += [by_link.pop(link) for link in links if link in by_link]
    defs, area = tag("defs", *users[len(children) :]), numbers(0, 0, *size)
    return document(defs, *children, viewBox=area, font_weight=700, text_anchor="middle", fill=INK)


def token(
    size: tuple[float, float],
    art: Iterable[Element],
    symbol: str,
    name: str,
    copies: int = 1,
    backing: str = "none",
    colour: str = INK,
    note: str = "",
) -> Cutout:
    """Return a cut-out of a sprite over its name, which needs no colour to be told apart."""
    width, height = size[0], size[1] - 2.4 * bool(note)
    middle, side = (width / 2, height / 2 - 1.6), height - 3.5
    disc = tag("circle", cx=middle[0], cy=middle[1], r=0.44 * side, fill=backing)
    sprite = stamp(symbol, middle, side * (1 if backing == "none" else 0.7), color=colour)
    caption = Caption([Span(name, bold=True)], (0.5, height - 3.4, width - 1, 2.6), 6.5)
    notes = [Caption(note, (0.5, height - 0.9, width - 1, 2.4), 6)] * bool(note)
    return Cutout(picture(size, art, disc, sprite), [caption, *notes], copies)


def label(words: str, at: Point, size: float, **attributes: str | float) -> Element:
    """Return one line of text, centred vertically on that point."""
    return text(words, "text", x=at[0], y=at[1] + 0.35 * size, font_size=size, **attributes)


def boxes(area: Box, labels: Sequence[str], shaded: Iterable[int] = ()) -> Element:
    """Return a row of boxes, to move a marker along or to tick."""
    left, top, width, height = area
    each, dark, row = width / max(len(labels), 1), set(shaded), tag("g")
    for n, words in enumerate(labels):
        fill = PALE if n in dark else "none"
        row.append(rect((left + n * each, top, each, height), fill=fill, **RULED))
        size = min(0.5 * height, 1.25 * each / max(len(words), 2))
        row.append(label(words, (left + (n + 0.5) * each, top + height / 2), size))
    return row
