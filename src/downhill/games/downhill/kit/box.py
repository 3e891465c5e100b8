"""What is in the box, in the order that it prints."""

from downhill.games.downhill.kit import dashboards, pieces
from downhill.games.downhill.kit.boards import boards
from downhill.games.downhill.kit.ledger import ledger
from downhill.games.downhill.kit.reference import reference
from downhill.games.downhill.mountain.track import build
from downhill.games.downhill.rules.setup import Setup
from downhill.plugin.kit import Kit

_NEEDS = (
    "Six-sided dice: three each of blue, yellow and purple and one red, or any five. "
    "A bag for the hazards, 16 split pins for the dials, and a pencil."
)


def kit(setup: Setup) -> Kit:
    track, rules = build(setup.track), setup.rules
    return Kit(
        title=track.blueprint.name,
        about=track.blueprint.about,
        house=setup.house,
        needs=_NEEDS,
        map=boards(track),
        parts=[
            pieces.cards(rules),
            pieces.hazards(rules),
            pieces.ramps(track),
            pieces.weather_tokens(rules),
            pieces.stand_ups(rules),
            pieces.rivalry_markers(rules),
            dashboards.markers(),
            dashboards.pointers(),
            dashboards.dashboards(rules),
            dashboards.weather_gauge(rules),
            ledger(rules),
            *reference(rules),
        ],
    )
