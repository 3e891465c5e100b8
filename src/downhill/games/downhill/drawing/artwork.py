"""The drawn pieces, kept as SVG files in `art/`."""

from functools import cache
from importlib.resources import files
from xml.etree.ElementTree import Element, SubElement

from downhill.core.svg import document, pieces

_SHEETS = ("tokens", "riders", "weather", "cards", "icons")


def sprites(*customs: tuple[str, str, str, str]) -> str:
    """Every token, rider, weather, card, trick and icon, as a `<symbol>` for a page to `<use>`.

    Each of `customs` is an athlete's id, ride and two colours.
    """
    symbols = [symbol for sheet in _SHEETS for symbol in art(sheet)]
    for id, ride, suit, trim in customs:
        figure = f"#custom-{'board' if ride == 'board' else 'bike'}"
        symbols.append(Element("symbol", id=f"rider-{id}"))
        SubElement(symbols[-1], "use", href=figure, fill=suit, stroke=trim)
    # Sized to nothing, because browsers drop the clip paths of an SVG that isn't displayed.
    return document(*symbols, width=0, height=0, aria_hidden="true")


@cache
def art(sheet: str) -> tuple[Element, ...]:
    return pieces((files(__package__) / "art" / f"{sheet}.svg").read_bytes())
