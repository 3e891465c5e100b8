"""What is in the box, in the order that it prints."""

from collections.abc import Sequence
from functools import partial

from downhill.games.downhill.kit import dashboards, pieces
from downhill.games.downhill.kit.boards import boards
from downhill.games.downhill.kit.book import rulebook
from downhill.games.downhill.kit.ledger import ledger
from downhill.games.downhill.kit.reference import reference
from downhill.games.downhill.kit.riders import riders
from downhill.games.downhill.mountain.track import Track, build
from downhill.games.downhill.rules.athletes import Build
from downhill.games.downhill.rules.ruleset import Ruleset, standard_rules
from downhill.games.downhill.rules.setup import Setup
from downhill.plugin.kit import Kit, Part, Style

_NEEDS = (
    "Six-sided dice: three each of blue, yellow and purple and one red, or any five. "
    "A bag for the hazards, a split pin for each pointer, and a pencil."
)


def kit(setup: Setup) -> Kit:
    track, rules = build(setup.track), setup.rules
    return Kit(
        title=track.blueprint.name,
        about=track.blueprint.about,
        house=setup.house,
        needs=_NEEDS,
        map=boards(track),
        rules=rules,
        standard=standard_rules(rules.edition),
        parts=partial(_parts, track, setup.athletes),
        rulebook=rulebook,
        picks={id: athlete.name for id, athlete in rules.athletes.items()},
    )


def _parts(track: Track, picks: Sequence[str | Build], rules: Ruleset, style: Style) -> list[Part]:
    field = riders(rules, picks if style.picked else list(rules.athletes))
    tokens = [
        pieces.hazards(rules),
        pieces.ramps(track),
        pieces.weather_tokens(rules, style),
        pieces.stand_ups(field, style),
        pieces.rivalry_markers(rules, len(field), style),
    ]
    gauges = [
        dashboards.dashboards(rules, field, style),
        dashboards.weather_gauge(rules, style),
        dashboards.markers(len(field)),
        dashboards.pointers(len(field), style),
    ]
    return [
        Part("cards", "Cards", [pieces.cards(rules, style)]),
        Part("tokens", "Tokens and stand-ups", tokens),
        Part("dashboards", "Dashboards and weather gauge", gauges),
        Part("ledger", "Time ledger", [ledger(rules)]),
        Part("reference", "Reference", reference(rules)),
    ]
