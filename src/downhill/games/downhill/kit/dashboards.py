"""The dashboards and the weather gauge, with the pointers and markers that go on them."""

from cmath import rect as polar
from collections.abc import Iterator, Sequence
from math import tau
from xml.etree.ElementTree import Element

from downhill.formats.svg import INK, Point, numbers, rect, stamp, tag
from downhill.games.downhill.drawing.artwork import all_symbols
from downhill.games.downhill.kit.pieces import weather_art
from downhill.games.downhill.kit.riders import PrintedRider
from downhill.games.downhill.rules.dials import pedal_gain
from downhill.games.downhill.rules.ruleset import Ruleset, Talents
from downhill.games.downhill.rules.velocity import Band, band
from downhill.games.downhill.table.wording import CALM, weather_text
from downhill.plugin.kit import Caption, Cutout, Cutouts, Span, Style
from downhill.plugin.kit_ink import recoloured
from downhill.plugin.kit_layout import (
    PAGE_WIDTH,
    PALE,
    RULED,
    boxes,
    label,
    led,
    picture,
)

_SIZE = PAGE_WIDTH, 121
_RADIUS, _HUB = 27, 15
_BAND_FILLS = dict(zip(Band, ("#ffffff", "#fff0b3", "#ffb066", "#e0503c"), strict=True))
_GAUGES = "stamina", "integrity", "adrenaline", "heat"
_DIALS = 3
_GAUGE_HEIGHT = 72
_PALER = {"#fff0b3": "#fffbe8", "#ffb066": "#ffe9d2", "#e0503c": "#f9cfc9", PALE: "#f4f5f7"}


def dashboards(rules: Ruleset, field: Sequence[PrintedRider], style: Style) -> Cutouts:
    pieces = [_dashboard(rules, rider, style) for rider in field]
    note = "Pin a pointer to each dial. Cover Gear and Effort until all have chosen."
    return Cutouts("Dashboards", note, _SIZE, pieces)


def weather_gauge(rules: Ruleset, style: Style) -> Cutouts:
    """Return a dial with a face for each weather. Tokens pick one, so any number will do."""
    count, (art, ground) = len(rules.weathers), weather_art(rules, style)
    size = PAGE_WIDTH, min(max(_GAUGE_HEIGHT, 10 * count + 2), 240)
    middle, room = (40, size[1] / 2), min((size[1] - 4) / count, 14)
    ink = INK if style.low_ink else "#fff"
    dial = _dial(middle, 33, [""] * count, [ground] * count, ink)
    icons, captions = [], []
    for number, (id, weather) in enumerate(rules.weathers.items()):
        top = middle[1] + (number - count / 2) * room
        icons += [
            stamp(f"weather-{id}", _towards(middle, 25.5, number / count), min(12, 130 / count)),
            # New weathers may share a picture.
            label(str(number + 1), _towards(middle, 16.7, number / count), 3, fill=ink),
            label(str(number + 1), (76.5, top + room / 2), 3),
            rect((79, top + 0.5, room - 1, room - 1), rx=1.5, fill=ground),
            stamp(f"weather-{id}", (78.5 + room / 2, top + room / 2), room - 2.5),
        ]
        words = led(f"{weather.name}.", weather_text(rules, weather))
        captions.append(Caption(words, (81 + room, top + 2, 104 - room, room - 3), 9, "left"))
    title = label("WEATHER", (middle[0], middle[1] - 6), 3.4, font_style="italic")
    gauge = Cutout(picture(size, art, dial, *icons, title), captions)
    shifts = f"At a new sector, a red die changes it on {rules.race.weather_shifts_on} or more."
    return Cutouts("Weather gauge", f"Pin a pointer to it. {shifts}", size, [gauge])


def pointers(riders: int, style: Style) -> Cutouts:
    size, fill = (23.0, 10.0), "none" if style.low_ink else "#ff5a1f"
    arrow = tag("path", d="M5.5 1.3 21.5 5 5.5 8.7A3.7 3.7 0 0 1 5.5 1.3z", fill=fill, **RULED)
    hole = tag("circle", cx=5.5, cy=5, r=0.9, fill="#fff", **RULED)
    pointer = Cutout(picture(size, (), arrow, hole), copies=riders * _DIALS + 1)
    return Cutouts("Pointers", "For the dials and the weather gauge.", size, [pointer])


def markers(riders: int) -> Cutouts:
    size = 9.0, 9.0
    pieces = [
        Cutout(picture(size, all_symbols(), _icon(it, (4.5, 4.5), 6.5)), copies=riders)
        for it in _GAUGES
    ]
    return Cutouts("Markers", "One of each for a dashboard, or use cubes.", size, pieces)


def _dashboard(rules: Ruleset, rider: PrintedRider, style: Style) -> Cutout:
    athlete, talents = rider.text, rider.talents
    perks = [span for it in athlete.perks for span in led(f"{it.name}.", f"{it.text} ")]
    start = rules.dashboard
    tolerance = rules.tolerance(talents)
    gauges = {
        "stamina": (["OUT", *_count(1, start.stamina)], start.stamina),
        "integrity": (["OUT", *_count(1, start.integrity)], start.integrity),
        "adrenaline": (
            _count(0, start.adrenaline),
            min(talents.start_adrenaline, start.adrenaline),
        ),
        "heat": ([*_count(0, tolerance), "OVER"], 0),
    }
    rows = []
    for number, (name, (labels, first)) in enumerate(gauges.items()):
        left, top = 4 + 92 * (number % 2), 90 + 16 * (number // 2)
        rows += [
            _icon(name, (left + 2, top - 0.4), 3.8),
            label(name.upper(), (left + 5, top - 0.4), 3, text_anchor="start"),
            boxes((left, top + 2.2, min(88, 11 * len(labels)), 9), labels, [first]),
        ]
    face = picture(
        _SIZE,
        rider.art,
        rect((0, 0, 3, 22), fill=rider.colour),
        rider.figure((14, 11.5), 18),
        *(recoloured(it, _PALER) if style.low_ink else it for it in _dials(rules, talents)),
        *rows,
    )
    title = Span(athlete.name.upper(), bold=True, italic=True)
    captions = [
        Caption([title], (26, 4, 156, 6), 15, "left"),
        Caption(perks, (26, 11, 156, 9), 8.5, "left"),
    ]
    return Cutout(face, captions)


def _dials(rules: Ruleset, talents: Talents) -> Iterator[Element]:
    speeds = range(rules.speed.top + 1)
    gears = [
        f"{n}\n+{pedal_gain(rules, CALM, talents, n)}, "
        f"to {min(gear.up_to + talents.gear_reach, speeds[-1])}\n{gear.control_dice} dice"
        for n, gear in enumerate(rules.gears, 1)
    ]
    pushes = [f"{n}\nPush" for n in range(1, rules.speed.max_push + 1)]
    brakes = [f"{n}\nBrake" for n in range(rules.speed.max_brake, 0, -1)]
    efforts = ["\nCoast", "\nPedal", *pushes, "\nDraft", *brakes]
    shades = [PALE if it in brakes else "#fff0b3" if it in pushes else "#fff" for it in efforts]
    dials = {
        "VELOCITY": (list(map(str, speeds)), [_BAND_FILLS[band(rules, it)] for it in speeds]),
        "GEAR": (gears, ["#fff"] * len(gears)),
        "EFFORT": (efforts, shades),
    }
    for number, (name, (labels, fills)) in enumerate(dials.items()):
        middle = 33 + 61 * number, 51
        yield _dial(middle, _RADIUS, labels, fills)
        yield label(name, (middle[0], 44.5), 3, font_style="italic")
    starts = rules.steering.medium, rules.steering.high, rules.steering.terminal
    yield label("Medium from {} · High {} · Terminal {}".format(*starts), (33, 81.5), 2.8)
    yield label("Pedal adds, up to Velocity · Control dice", (94, 81.5), 2.8)


def _dial(
    middle: Point, radius: float, labels: Sequence[str], fills: Sequence[str], rim: str = INK
) -> Element:
    """Return a dial labelled clockwise from the top. Only a label's first line is large."""
    dial, count = tag("g"), len(labels)
    for number, (words, fill) in enumerate(zip(labels, fills, strict=True)):
        ends = (_towards(middle, radius, (number + side) / count) for side in (-0.5, 0.5))
        wedge = "M{}L{}A{r} {r} 0 0 1 {}z".format(
            numbers(*middle), *(numbers(*it) for it in ends), r=radius
        )
        # An arc can't go the whole way round.
        whole = tag("circle", cx=middle[0], cy=middle[1], r=radius)
        dial.append(tag("path", d=wedge) if count > 1 else whole)
        dial[-1].attrib |= {"fill": fill, "stroke": rim, "stroke-width": "0.25"}
        first, *others = words.split("\n")
        x, y = _towards(middle, (radius + _HUB) / 2, number / count)
        size = min(5, 70 / count)
        y -= 0.25 * size * len(others) + 0.25 * size * (not first)
        dial.append(label(first, (x, y), size))
        dial.extend(
            label(line, (x, y + (0.75 + 0.55 * n) * size), 0.5 * size)
            for n, line in enumerate(others)
        )
    x, y = middle
    dial.append(tag("circle", cx=x, cy=y, r=_HUB - 1, fill="#fff", **RULED))
    dial.append(tag("circle", cx=x, cy=y, r=0.9))
    return dial


def _towards(middle: Point, distance: float, turn: float) -> Point:
    at = complex(*middle) + polar(distance, (turn - 0.25) * tau)
    return at.real, at.imag


def _icon(gauge: str, at: Point, size: float) -> Element:
    return stamp(f"icon-{gauge}", at, size, color=INK)


def _count(first: int, last: int) -> list[str]:
    return list(map(str, range(first, last + 1)))
