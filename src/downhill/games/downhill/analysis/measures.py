"""The figures that the lab gives for Downhill."""

from typing import get_args

from downhill.games.downhill.mountain.blueprint import Lane
from downhill.games.downhill.rules.actions import Effort
from downhill.games.downhill.rules.dials import GEARS
from downhill.games.downhill.rules.ruleset import Ruleset
from downhill.games.downhill.rules.velocity import Band
from downhill.plugin.analyst import HEADLINE, Measure

EFFORTS: tuple[str, ...] = get_args(Effort)
LANES: tuple[str, ...] = get_args(Lane)
SLINGSHOTS = {"draft": "a draft", "chase": "the chase", "cards": "a card"}
BANDS = tuple(band.name.lower() for band in Band)

RIDER_MEASURES = (
    Measure("mean_time", "Time by bot", "", "seconds"),
    Measure("dnf_rate", "DNF by bot", ""),
)
_RACE = (
    Measure("mean_time", HEADLINE, "Time", "seconds"),
    Measure("winning_time", HEADLINE, "Winning time", "seconds"),
    Measure("wall_hits", HEADLINE, "Wall hits a rider", "count"),
    Measure("wipeouts", HEADLINE, "Wipeouts a rider", "count"),
    Measure("dnf_rate", HEADLINE, "Did not finish"),
    Measure("lead_changes", HEADLINE, "Lead changes", "count"),
    Measure("half_leader_wins", HEADLINE, "Half-way leader wins"),
)
_EACH, _SHARES = "Rivals, for each rider and race", "Rivalry"
_RIVALRY = (
    Measure("contacts", _EACH, "Contact decisions", "count"),
    *(
        Measure(f"slingshots.{cause}", _EACH, f"Slingshots from {source}", "count")
        for cause, source in SLINGSHOTS.items()
    ),
    Measure("contacts_paid", _SHARES, "Contacts paid for"),
    Measure("met_face_down", _SHARES, "Tokens first met face down"),
    Measure("first_over_wins", _SHARES, "First over the line wins"),
)


def measures(rules: Ruleset) -> list[Measure]:
    cards: dict[str, str] = {card: each.name for card, each in rules.cards.items()}
    tricks = {trick: each.name for trick, each in rules.tricks.items()}
    return [
        *_RACE,
        *_RIVALRY,
        *_group("gears", "Rounds by gear", {str(n): f"Gear {n}" for n in GEARS}, "{}"),
        *_group("efforts", "Rounds by effort", _titled(EFFORTS), "The effort {}"),
        *_group("bands", "Moves by band", _titled(BANDS), "The {} band"),
        *_group("lanes", "Corners by lane", _titled(LANES), "The {} lane at corners", "taken"),
        *_group("cards", "Cards played, of those drawn", cards, "The card {}", "played"),
        *_group("discards", "Cards discarded, of those drawn", cards),
        *_group("tricks", "Jumps by trick", tricks, "The trick {}", "tried"),
        *_group("landed", "Tricks landed", tricks),
    ]


def _group(
    prefix: str, group: str, labels: dict[str, str], name: str = "", verb: str = "used"
) -> list[Measure]:
    return [
        Measure(f"{prefix}.{key}", group, label, name=name.format(label), verb=verb)
        for key, label in labels.items()
    ]


def _titled(words: tuple[str, ...]) -> dict[str, str]:
    return {word: word.capitalize() for word in words}
