"""Heat maps on the game's own board."""

from base64 import b64encode
from xml.etree.ElementTree import Element, fromstring

import numpy as np

from downhill.lab.report.markup import panel, tag
from downhill.plugin.analyst import HeatMap, Layer

_RAMP = np.array([(88, 52, 170), (190, 48, 130), (255, 90, 31), (255, 236, 130)])
"""It rises in lightness, so that it reads without colour vision."""


def heat_maps(heat: HeatMap, id: str) -> Element:
    """Return a map for each layer. They share one image of the board, whose ids stay its own."""
    x, y, width, height = fromstring(heat.board).attrib["viewBox"].replace(",", " ").split()
    source = f"data:image/svg+xml;base64,{b64encode(heat.board.encode()).decode()}"
    board = tag("image", id=id, href=source, x=x, y=y, width=width, height=height)
    store = tag("svg.store", tag("defs", board), aria_hidden="true")
    return tag("div.maps", store, *(_map(heat, layer, id) for layer in heat.layers), tabindex=0)


def _map(heat: HeatMap, layer: Layer, id: str) -> Element:
    top = max(layer.values.values(), default=0)
    window = " ".join(f"{number:.0f}" for number in heat.window)
    picture = tag("svg.map", tag("use", href=f"#{id}"), viewBox=window, role="img")
    picture.set("aria-label", f"{layer.title} on the board")
    for cell, (name, outline) in enumerate(heat.cells):
        points = " ".join(f"{x:.0f},{y:.0f}" for x, y in outline)
        if value := layer.values.get(cell):
            hint = tag("title", f"{name}: {value:.2f} {layer.unit}")
            picture.append(tag("polygon", hint, points=points, fill=colour(value / top)))
        else:
            picture.append(tag("polygon.cold", points=points))
    ramp = tag("i", style=f"background:linear-gradient(90deg,{','.join(map(_rgb, _RAMP))})")
    legend = ("0", ramp, f"{top:.1f} {layer.unit}") if top else ("None in these races.",)
    return panel(layer.title, tag("p.legend", *legend), picture)


def colour(share: float) -> str:
    stops = np.linspace(0, 1, len(_RAMP))
    return _rgb(np.array([np.interp(share, stops, channel) for channel in _RAMP.T]))


def _rgb(channels: np.ndarray) -> str:
    return "#" + "".join(f"{round(channel):02x}" for channel in channels.tolist())
