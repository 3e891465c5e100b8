"""Who gets a dashboard and a stand-up, and in what colour."""

from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from downhill.formats.svg import Point, parse, stamp
from downhill.games.downhill.drawing.pictures import sprites
from downhill.games.downhill.rules.athletes import Build, athlete_id, look_up, talents_of
from downhill.games.downhill.rules.ruleset import Ruleset, Talents, standard_rules
from downhill.games.downhill.table.wording import AthleteText, athlete_text
from downhill.plugin.kit_layout import SEAT_COLOURS

_COLOURS = *SEAT_COLOURS, "#ffd23f", "#a0744b", "#9aa5b4", "#b6f03c"


class PrintedRider(NamedTuple):
    id: str
    text: AthleteText
    talents: Talents
    colour: str
    art: Sequence[Element]

    def figure(self, at: Point, size: float) -> Element:
        return stamp(f"rider-{self.id}", at, size, color=self.colour)


def riders(rules: Ruleset, picks: Sequence[str | Build]) -> list[PrintedRider]:
    """Return them in order. A standard athlete has one colour in every kit, so that kits mix."""
    usual = dict(zip(standard_rules(rules.edition).athletes, _COLOURS, strict=False))
    spare = [*_COLOURS[len(usual) :], *(it for id, it in usual.items() if id not in picks)]
    ids = [athlete_id(pick, seat) for seat, pick in enumerate(picks)]
    builds = [(id, it) for id, it in zip(ids, picks, strict=True) if isinstance(it, Build)]
    art = list(parse(sprites(*((id, it.ride, *it.colours) for id, it in builds), rules=rules)))
    field = []
    for id, pick in zip(ids, picks, strict=True):
        if not (colour := usual.pop(id, "")):
            spare.append(colour := spare.pop(0))
        text = athlete_text(rules, look_up(rules, pick))
        field.append(PrintedRider(id, text, talents_of(rules, pick), colour, art))
    return field
