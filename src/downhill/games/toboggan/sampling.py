"""From a view to a whole chase, and to JSON and back."""

from typing import Any

import msgspec
from msgspec.structs import replace

from downhill.engine.chance import Chance
from downhill.engine.sampling import Sampling
from downhill.games.toboggan.course.boxes import lay
from downhill.games.toboggan.rules.state import Chase, State


def sample(view: Chase, chance: Chance) -> State:
    """Return the chase itself, since it has no secrets."""
    return State(replace(view, seat=None))


def to_json(view: Chase) -> bytes:
    """Return the view without real dice: a bot has none to throw, and would pick its own rolls."""
    return msgspec.json.encode(replace(view, real_dice=False), enc_hook=lambda course: course.grid)


def from_json(data: dict[str, Any]) -> Chase:
    return msgspec.convert(data, Chase, dec_hook=lambda _, grid: lay(tuple(grid)), str_keys=True)


SAMPLING: Sampling[State, Chase] = Sampling(
    view_type=Chase,
    seats=lambda view: len(view.sleds),
    sample=sample,
    to_json=to_json,
    from_json=from_json,
)
