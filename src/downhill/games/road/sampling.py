"""From a view to a whole race, and to JSON and back."""

from typing import Any

import msgspec

from downhill.engine.chance import Chance
from downhill.engine.sampling import Sampling
from downhill.games.road.course.tiles import Blueprint, lay
from downhill.games.road.rules.feed import draw_tile
from downhill.games.road.rules.state import Race
from downhill.games.road.tour.state import Stage


def sample(view: Race, chance: Chance) -> Race:
    """Return a race with rivals' feed tiles drawn again. Any race draws weather when it is seen."""
    race = view.copy()
    race.seat = None
    race.feed = tuple(
        tuple([tile or draw_tile(view.rules, chance) for tile in tiles]) if tiles else ()
        for tiles in view.feed
    )
    return race


def to_json(view: Race) -> bytes:
    return msgspec.json.encode(view, enc_hook=lambda course: course.blueprint)


def from_json(data: dict[str, Any]) -> Race:
    return msgspec.convert(
        data,
        Stage if "tour" in data else Race,
        dec_hook=lambda _, blueprint: lay(msgspec.convert(blueprint, Blueprint)),
        str_keys=True,
    )


SAMPLING: Sampling[Race, Race] = Sampling(
    view_type=Race,
    seats=lambda view: len(view.order),
    sample=sample,
    to_json=to_json,
    from_json=from_json,
)
