"""A view as JSON for remote bots: the fields that the API's page lists, and no others."""

from downhill.games.downhill.rules.view import View
from downhill.plugin.plugin import Json

_VIEW = "seat", "round", "phase", "weather", "hand", "hand_sizes", "tokens"
_RIDER = (
    "seat", "athlete", "status", "hex", "velocity", "gear", "stamina", "integrity", "heat",
    "adrenaline", "wipeouts", "trick_seconds", "clean",
)  # fmt: skip
_HEX = "index", "name", "lane", "elevation", "steps", "corner", "spot", "chasm", "finish"


def plain_view(view: View) -> Json:
    return _fields(view, *_VIEW) | {
        "meet": _fields(view.meet, "mode", "leg"),
        "me": _fields(view.me, *_RIDER),
        "riders": [_fields(rider, *_RIDER) for rider in view.riders],
        "move": _fields(view.move, "seat", "left"),
        "track": _fields(view.track, "hexes_left", "length")
        | {"hexes": [_fields(hex, *_HEX) for hex in view.track.hexes]},
    }


def _fields(value: object, *names: str) -> dict[str, Json]:
    return {name: getattr(value, name) for name in names}
