"""A stage to print: the course, the team sheets and the pieces."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import get_args
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from downhill.engine.errors import SetupError, unknown
from downhill.formats.svg import INK, around, rect, stamp
from downhill.games.road import drawing
from downhill.games.road.course.bends import RUN_OFF
from downhill.games.road.course.tiles import Course, Terrain, lay
from downhill.games.road.editions import STANDARDS
from downhill.games.road.game import LINE_UPS, Setup
from downhill.games.road.kit_outline import draw_outline
from downhill.games.road.kit_rulebook import rulebook
from downhill.games.road.rules import die
from downhill.games.road.rules.risks import RISK_LINE
from downhill.games.road.rules.ruleset import KINDS, QUALITIES, TEAMS, Kind, Quality, Ruleset
from downhill.games.road.rules.state import full_energy
from downhill.games.road.table.commentary import weathers
from downhill.plugin.kit import (
    Block,
    Caption,
    Cutout,
    Cutouts,
    Heading,
    Kit,
    Map,
    Pages,
    Part,
    PrintedBoard,
    Style,
    TextTable,
)
from downhill.plugin.kit_layout import (
    PAGE_WIDTH,
    SEAT_COLOURS,
    boxes,
    bullets,
    label,
    picture,
    token,
)

_SCALE = 0.38
"""A lane is then 17 mm wide."""
_SHEET, _RIDER, _TOKEN = (PAGE_WIDTH, 121), (15.0, 15.0), (22.0, 22.0)
_TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
_DEALING = "Deal the squares round the teams: front riders first, and each team's freshest first."
_COLOURS = SEAT_COLOURS[: TEAMS[-1]]


def kit(setup: Setup) -> Kit:
    course = lay(setup.course)
    return Kit(
        title=course.blueprint.name,
        about=course.blueprint.about,
        house=setup.house,
        needs="A d12 for the peloton die, two cups for the tokens, and a pencil for each team.",
        map=_map(course),
        rules=setup.rules,
        standard=STANDARDS.rules(setup.rules.edition),
        parts=partial(_parts, course, setup.line_ups),
        rulebook=rulebook,
    )


def _parts(course: Course, line_ups: Sequence[str], rules: Ruleset, style: Style) -> list[Part]:
    teams = list(map(_qualities, line_ups)) if style.picked else [()] * len(_COLOURS)
    sheets = [_team_sheet(course, rules, *each) for each in enumerate(teams, 1)]
    note = "Cross out the energy and write the next figure as it changes."
    reference = Pages("Reference", list(_reference(rules)), one_page=True)
    return [
        Part("teams", "Team sheets", [Cutouts("Team sheets", note, _SHEET, sheets)]),
        Part("tokens", "Riders and tokens", list(_pieces(rules, len(teams)))),
        Part("reference", "Reference", [reference]),
    ]


def _qualities(line_up: str) -> Sequence[Quality]:
    if line_up not in LINE_UPS:
        raise SetupError(unknown("line-up", line_up, LINE_UPS))
    return LINE_UPS[line_up]


def _map(course: Course) -> Map:
    """Return the map, with two tiles to a page, so that no cut runs along the road."""
    chain = range(-1, len(course.tiles) + RUN_OFF)
    boards = []
    for number, first in enumerate(chain[::2], 1):
        shapes = [drawing.tile_outline(course, n) for n in (first, first + 1) if n in chain]
        seams = [n for n in (first, first + 2) if n in chain[1:]]
        joins = [point for n in seams for point in drawing.seam(course, n)]
        window = around(point for shape in shapes for point in shape)
        verge = drawing.verge(course, first)
        boards.append(PrintedBoard(str(number), "", window, joins, shapes, verge))

    def draw(style: Style) -> str:
        return (draw_outline if style.low_ink else drawing.draw_course)(course)

    return Map(draw, _SCALE, boards)


def _pieces(rules: Ruleset, teams: int) -> Iterator[Cutouts]:
    art, colours = drawing.symbols(), enumerate(_COLOURS[:teams], 1)
    riders = [_counter(n, kind, colour) for n, colour in colours for kind in KINDS]
    yield Cutouts("Riders", "Each has its kind's initial and its team's number.", _RIDER, riders)
    peloton = token(_TOKEN, art, "cyclist", "PELOTON")
    weather = [
        replace(token(_TOKEN, art, f"weather-{id}", name), back=_unknown(_TOKEN, "WEATHER"))
        for id, (name, _) in weathers(rules).items()
    ]
    note = f"Lay {rules.weather_tokens} weather tokens face down."
    yield Cutouts("Peloton and weather", note, _TOKEN, [peloton, *weather])
    feed = [
        Cutout(_figure(_RIDER, str(n), "FEED"), back=_unknown(_RIDER, "FEED"))
        for n in range(rules.feed.least, rules.feed.most + 1)
    ]
    yield Cutouts("Feed tiles", "Draw one, note it in secret, and put it back.", _RIDER, feed)


def _unknown(size: tuple[float, float], name: str) -> str:
    return _figure(size, "?", name)


def _figure(size: tuple[float, float], figure: str, name: str) -> str:
    x, y = size[0] / 2, size[1] / 2
    return picture(size, (), label(figure, (x, y - 1.5), 8), label(name, (x, y + 4.5), 2.4))


def _counter(team: int, kind: Kind, colour: str) -> Cutout:
    figure = stamp(f"rider-{kind}", (5.6, 5.6), 10.5, color=colour)
    return Cutout(picture(_RIDER, drawing.symbols(), figure, label(str(team), (12, 11.2), 7)))


def _team_sheet(course: Course, rules: Ruleset, team: int, qualities: Sequence[Quality]) -> Cutout:
    energy, colour = full_energy(course, rules), _COLOURS[team - 1]
    paid = [str(n) for n in range(1, len(rules.paid) + 1)]
    ticks = enumerate(qualities)
    face = picture(
        _SHEET,
        drawing.symbols(),
        rect((0, 0, 3, 18), fill=colour),
        label(f"TEAM {team}", (7, 8), 7, text_anchor="start", font_style="italic"),
        _left_label("Pursuits", 7, 15),
        boxes((21, 12.5, min(5 * rules.peloton.pursuits, 70), 5), [""] * rules.peloton.pursuits),
        _left_label("Paid squares", 104, 7),
        _left_label("Energy", 104, 13),
        boxes((126, 4, 57, 6), paid, range(len(paid))),
        boxes((126, 10, 57, 6), list(map(str, rules.paid))),
        *(part for n, kind in enumerate(KINDS) for part in _rider(rules, energy, kind, colour, n)),
        *(label("×", (21.5 + 21 * QUALITIES.index(it), 31.5 + 33 * n), 5) for n, it in ticks),
    )
    return Cutout(face, [Caption(course.blueprint.name, (40, 6, 60, 5), 9, "left")])


def _rider(rules: Ruleset, energy: int, kind: Kind, colour: str, place: int) -> Iterator[Element]:
    top, free = 22 + 33 * place, getattr(rules, kind)
    yield rect((5, top - 1.5, 178, 0.3), fill=INK)
    yield stamp(f"rider-{kind}", (11, top + 6.5), 13, color=colour)
    yield label(kind.upper(), (20, top + 3), 4.2, text_anchor="start", font_style="italic")
    for n, quality in enumerate(QUALITIES):
        yield boxes((20 + 21 * n, top + 8, 3, 3), [""])
        yield _left_label(quality.capitalize(), 24 + 21 * n, top + 9.5)
    yield boxes((84, top + 1, 52, 5), [it.capitalize() for it in _TERRAINS], range(4))
    yield boxes((84, top + 6, 52, 6), [f"{getattr(free, it)} free" for it in _TERRAINS])
    risks = [f"Risk {n}" for n in range(1, len(RISK_LINE) + 1)]
    yield boxes((141, top + 1, 42, 5), risks, range(len(risks)))
    yield boxes((141, top + 6, 42, 6), [""] * len(risks))
    yield boxes((5, top + 14.5, 178, 7.5), [str(energy), *[""] * 15], [0])
    yield boxes((5, top + 22, 178, 7.5), [""] * 16)


def _left_label(words: str, x: float, y: float) -> Element:
    return label(words, (x, y), 2.9, text_anchor="start")


def _reference(rules: Ruleset) -> Iterator[Block]:
    peloton, wheel = rules.peloton, rules.slipstream
    sides = [face for face, count in die.FACES.items() for _ in range(count)]
    faces = [face if face.isdigit() else f"{face} {die.number(face)}" for face in sides]
    yield Heading("The peloton die, on a d12")
    rolls = map(str, range(1, len(sides) + 1))
    yield TextTable([["You roll", *rolls], ["It shows", *faces]], room=11)
    yield Heading("The risk line")
    risks = (
        [f"{box}{' and later' * (box == len(RISK_LINE))}", _safe_sides(sides, safe)]
        for box, safe in enumerate(RISK_LINE, 1)
    )
    yield TextTable([["Box", "Safe on a d12 (our own odds)"], *risks])
    if rules.switches.one_road_risk:
        yield bullets(
            "On asphalt and cobbles, roll only for the first blackened square that counts."
        )
    yield Heading("The peloton")
    yield bullets(
        f"It moves the die, {peloton.downhill} more from downhill, and 1 more for each pursuit, "
        f"of {peloton.pursuits_a_turn} at most.",
        f"Its riders have {peloton.front} more free at the front, and {peloton.back} at the back.",
        f"An attack is a move of at least {peloton.least_attack}, from the front.",
        "It breaks up at the dashed line. A solid line with black edges is a feed zone.",
        *[_DEALING] * rules.switches.deals_break_up,
    )
    yield Heading("Wheels and qualities")
    passing = f"With no open way, ride through others for {rules.passing} energy each."
    yield bullets(
        f"A wheel gives {wheel.bonus} more free, unless its move is {wheel.too_long} or more: "
        f"{wheel.too_long_on_cobbles} from cobbles, and {wheel.too_long_downhill} from downhill.",
        f"A sprinter has {rules.quality} more free in the last two tiles, and a downhiller "
        f"{rules.quality} more downhill. A fighter ignores the first blackened square.",
        *[passing] * rules.switches.riders_pass,
    )
    yield Heading("Weather")
    yield TextTable([["Token", "Effect"], *map(list, weathers(rules).values())])


def _safe_sides(sides: list[die.Face], safe: tuple[die.Face, ...]) -> str:
    return ", ".join(str(number) for number, face in enumerate(sides, 1) if face in safe)
