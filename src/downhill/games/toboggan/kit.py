"""A chase to print: the course, its modifier table and the sleds."""

from collections.abc import Iterator
from functools import partial
from itertools import count, islice, takewhile

from downhill.games.toboggan import drawing
from downhill.games.toboggan.arranging import settings_for
from downhill.games.toboggan.course.boxes import Layout, lay
from downhill.games.toboggan.course.pursuers import Pursuer
from downhill.games.toboggan.game import Setup
from downhill.games.toboggan.kit_outline import draw_outline
from downhill.games.toboggan.kit_rulebook import rulebook
from downhill.games.toboggan.rules.check import Grade, Ride, arrival
from downhill.games.toboggan.rules.modifiers import AFTER_A_TREE, FOR_EACH, for_braking, for_speed
from downhill.games.toboggan.rules.settings import MOST_SLEDS, Settings
from downhill.games.toboggan.table.wording import cause_text, signed
from downhill.plugin.kit import (
    Block,
    Cutouts,
    Heading,
    Kit,
    Map,
    Pages,
    Paragraph,
    Part,
    PrintedBoard,
    Style,
    TextTable,
)
from downhill.plugin.kit_layout import SEAT_COLOURS, token

BOX_MM = 25.4
"""The inch of a battle map, so that miniatures fit."""
_SPEEDS = range(1, 8)
_TURNS_SHOWN = 16
_NOTES = {
    "rough": "bumps",
    "severe": "zigzags",
    "landing": "two boxes past an arrow",
    "tree": f"and −{AFTER_A_TREE} next turn",
    "sideways": "one way only in a turn",
}


def kit(setup: Setup) -> Kit:
    layout, settings = setup.layout, setup.settings
    damage = f", {settings.rider_dice}d{settings.rider_die}" * bool(settings.rider_dice)
    if (pursuer := layout.pursuer) and pursuer.dice:
        damage += f", {pursuer.dice}d{pursuer.die} for the pursuer"
    return Kit(
        title=layout.title,
        about=layout.about,
        house=setup.house,
        needs=f"A d{settings.die}{damage} and a pencil.",
        map=_map(layout),
        rules=settings,
        standard=settings_for(layout),
        parts=partial(_parts, layout),
        rulebook=rulebook,
    )


def _parts(layout: Layout, settings: Settings, _: Style) -> list[Part]:
    size = 24.0, 24.0
    sleds = [
        token(size, drawing.symbols(), "sled", f"Sled {seat}", colour=colour)
        for seat, colour in enumerate(SEAT_COLOURS[:MOST_SLEDS], 1)
    ]
    table = [
        *_modifiers(),
        *_check(settings),
        *_avalanche(layout),
        *_pursuer(layout.pursuer, settings),
        *_party(settings, layout),
    ]
    return [
        Part("reference", "Modifier table", [Pages("Modifier table", table, one_page=True)]),
        Part("tokens", "Sleds", [Cutouts("Sleds", "Or use your own miniatures.", size, sleds)]),
    ]


def _map(layout: Layout) -> Map:
    left, top, width, height = drawing.bounds(lay(layout.grid))
    bank = 0.9 * drawing.UNIT
    window = left + bank, top + drawing.UNIT / 2, width - 2 * bank, height - drawing.UNIT / 2

    def draw(style: Style) -> str:
        return (draw_outline if style.low_ink else drawing.draw_course)(layout)

    return Map(draw, BOX_MM / drawing.UNIT, [PrintedBoard("", "", window)])


def _modifiers() -> Iterator[Block]:
    yield Heading("Modifiers")
    speed = ["Speed", *(_penalty(for_speed(n)) for n in _SPEEDS)]
    slowing = ["Slowing by", *(_penalty(for_braking(n, 0)) for n in _SPEEDS)]
    yield TextTable([["", *map(str, _SPEEDS)], speed, slowing], room=6)
    rows = ([cause_text(it, 1), _penalty(each), _NOTES[it]] for it, each in FOR_EACH.items())
    yield TextTable([["For each", "Modifier", ""], *rows])


def _check(settings: Settings) -> Iterator[Block]:
    yield Heading(f"The check: DC {settings.dc}")
    yield Paragraph(
        f"Speed up by {settings.speed_up} at most. Roll d{settings.die} + Dexterity + land vehicle "
        f"skill − 1 + modifiers. A sled usually has {settings.structure} structure. With "
        "advantage roll two dice and take the better, and with disadvantage the worse."
        + f" A natural {settings.die} always passes, and a 1 always fails."
        * settings.naturals
    )
    hurt = f", and {settings.rider_dice}d{settings.rider_die} to the rider"
    clear = Ride(end=0, speed=1)
    cases = [
        (f"Fail by under {settings.bad_miss}", clear, Grade.MISS),
        (f"Fail by {settings.bad_miss} or more", clear, Grade.BAD),
        (f"Fail by {settings.awful_miss} or more", clear, Grade.AWFUL),
        ("Hit a boulder: stop, on top of the check", clear._replace(boulder=True), Grade.PASS),
        ("Fail through a tree: stop in it", clear._replace(first_tree=0), Grade.MISS),
    ]
    rows = [["What happens", "Structure lost", "Next turn"]]
    for what, ride, grade in cases:
        came = arrival(settings, ride, grade)
        lost = f"{came.damage}{hurt * bool(came.hit and settings.rider_dice)}"
        rows.append([what, lost, signed(-came.carried) if came.carried else ""])
    yield TextTable(rows)


def _avalanche(layout: Layout) -> Iterator[Block]:
    if not (snow := layout.avalanche):
        return
    coming = takewhile(lambda turn: snow.front(turn - 1) < len(layout.grid), count(1))
    turns = list(islice(coming, _TURNS_SHOWN))
    yield Heading("The avalanche")
    yield Paragraph(f"It starts {snow.gap:g} rows above the line, and falls {snow.pace:g} a turn.")
    rows = (str(snow.front(turn)) if snow.front(turn) >= 0 else "–" for turn in turns)
    yield TextTable([["After turn", *map(str, turns)], ["It covers row", *rows]], room=6)


def _pursuer(pursuer: Pursuer | None, settings: Settings) -> Iterator[Block]:
    if not pursuer:
        return
    harried = f"has {signed(-settings.harry_penalty)} on its next check"
    yield Heading(f"The pursuer: {pursuer.called}")
    yield Paragraph(
        f"It starts {pursuer.gap} rows above the line, and comes {pursuer.pace_text} rows after "
        f"each turn. A sled at or above its row "
        f"{harried if pursuer.attack == 'harries' else 'is caught'}."
    )


def _party(settings: Settings, layout: Layout) -> Iterator[Block]:
    headings = ["Sled", "Dexterity + skill − 1", "Speed", "Structure", "Carried over"]
    rows = ([str(seat), "", "", "", ""] for seat in range(1, MOST_SLEDS + 1))
    hold = f"; hold the pursuer {settings.hold_off_rows} rows off" * bool(layout.pursuer)
    yield Heading("The party")
    yield Paragraph(
        f"Before the roll, give each passenger a different duty: help, for +{settings.help_bonus}; "
        f"brace, to lose {settings.brace_saves} less structure, but at least 1{hold}."
    )
    yield TextTable([headings, *rows], room=7)


def _penalty(amount: int) -> str:
    return signed(-amount) if amount else "0"
