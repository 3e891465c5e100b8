"""The dashboards and the weather gauge, with the pointers and markers that go on them."""

from cmath import rect as polar
from collections.abc import Iterator, Sequence
from itertools import cycle
from math import tau
from xml.etree.ElementTree import Element

from downhill.formats.svg import INK, Point, numbers, rect, stamp, tag
from downhill.games.downhill.drawing.artwork import all_symbols
from downhill.games.downhill.rules.athletes import talents_of
from downhill.games.downhill.rules.brakes import tolerance_of
from downhill.games.downhill.rules.dials import pedal_gain
from downhill.games.downhill.rules.ruleset import MOST_RIDERS, Ruleset, Talents
from downhill.games.downhill.rules.velocity import Band, band
from downhill.games.downhill.table.wording import CALM, athlete_text, weather_text
from downhill.plugin.kit import Caption, Cutout, Cutouts, Span
from downhill.plugin.kit_layout import (
    PAGE_WIDTH,
    PALE,
    RULED,
    SEAT_COLOURS,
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


def dashboards(rules: Ruleset) -> Cutouts:
    pieces = [_dashboard(rules, *each) for each in zip(rules.athletes, cycle(SEAT_COLOURS))]
    note = "Pin a pointer to each dial. Cover Gear and Effort until all have chosen."
    return Cutouts("Dashboards", note, _SIZE, pieces, new_page=True)


def weather_gauge(rules: Ruleset) -> Cutouts:
    middle, radius, count = (48, 60), 43, len(rules.weathers)
    dial = _dial(middle, radius, [""] * count, ["#263141"] * count, rim="#fff")
    icons, captions = [], []
    for number, (id, weather) in enumerate(rules.weathers.items()):
        top, room = 9 + number * 105 / count, 105 / count
        icons += [
            stamp(f"weather-{id}", _towards(middle, 29.5, number / count), 17),
            rect((97, top, room - 2, room - 2), rx=2, fill="#263141"),
            stamp(f"weather-{id}", (96 + room / 2, top + room / 2 - 1), room - 4),
        ]
        words = led(f"{weather.name}.", weather_text(rules, weather))
        captions.append(Caption(words, (98 + room, top + 2, 86 - room, room - 3), 9.5, "left"))
    shifts = f"New sector: a red die changes it on {rules.race.weather_shifts_on} or more"
    titles = label("WEATHER", (48, 9), 6, font_style="italic"), label(shifts, (48, 111), 3.1)
    gauge = Cutout(picture(_SIZE, all_symbols(), dial, *icons, *titles), captions)
    return Cutouts("Weather gauge", "Pin a pointer to it.", _SIZE, [gauge])


def pointers() -> Cutouts:
    size = 23.0, 10.0
    arrow = tag("path", d="M5.5 1.3 21.5 5 5.5 8.7A3.7 3.7 0 0 1 5.5 1.3z", fill="#ff5a1f", **RULED)
    hole = tag("circle", cx=5.5, cy=5, r=0.9, fill="#fff", **RULED)
    pointer = Cutout(picture(size, (), arrow, hole), copies=MOST_RIDERS * _DIALS + 1)
    return Cutouts("Pointers", "For the dials and the weather gauge.", size, [pointer])


def markers() -> Cutouts:
    size = 9.0, 9.0
    pieces = [
        Cutout(picture(size, all_symbols(), _icon(it, (4.5, 4.5), 6.5)), copies=MOST_RIDERS)
        for it in _GAUGES
    ]
    return Cutouts("Markers", "One of each for a dashboard, or use cubes.", size, pieces)


def _dashboard(rules: Ruleset, id: str, colour: str) -> Cutout:
    athlete, talents = rules.athletes[id], talents_of(rules, id)
    parts = athlete_text(rules, athlete).perks
    perks = [span for it in parts for span in led(f"{it.name}.", f"{it.text} ")]
    start = rules.dashboard
    tolerance = tolerance_of(rules, talents)
    gauges = {
        "stamina": (["OUT", *_count(1, start.stamina)], start.stamina),
        "integrity": (["OUT", *_count(1, start.integrity)], start.integrity),
        "adrenaline": (_count(0, start.adrenaline), talents.start_adrenaline),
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
        all_symbols(),
        rect((0, 0, 3, 22), fill=colour),
        stamp(f"rider-{id}", (14, 11.5), 18, color=colour),
        *_dials(rules, talents),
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
        dial.append(tag("path", d=wedge, fill=fill, stroke=rim, stroke_width=0.25))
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
