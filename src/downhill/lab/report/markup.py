"""Building a page as a tree, so that text can never become markup."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from downhill.formats.bidi import contained


def tag(spec: str, *children: Element | str, **attributes: object) -> Element:
    """Return an element. `spec` is its name, and after a dot each of its classes."""
    name, *classes = spec.split(".")
    element = Element(name, {k.replace("_", "-"): str(v) for k, v in attributes.items()})
    if classes:
        element.set("class", " ".join(classes))
    for child in children:
        if not isinstance(child, str):
            element.append(child)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + contained(child)
        else:
            element.text = (element.text or "") + contained(child)
    return element


def percent(share: float) -> str:
    return f"{100 * share:.2f}%"


def panel(title: str, *children: Element | str) -> Element:
    return tag("div.panel", tag("h3", title), *children)


def section(title: str, about: str, *children: Element) -> Element:
    return tag("section", tag("h2", title), tag("p.about", about), *children)


def table(heads: list[str], rows: Iterable[Iterable[Element | str]]) -> Element:
    head = tag("tr", *(tag("th", text, scope="col") for text in heads))
    body = [tag("tr", *(tag("td", cell) for cell in row)) for row in rows]
    return tag("div.scroll", tag("table", head, *body), tabindex=0)
