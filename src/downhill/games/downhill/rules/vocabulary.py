"""The words in which cards and hazards are written. `docs/content.md` explains them."""

from typing import Literal, get_args

from downhill.games.downhill.mountain.blueprint import HAZARDS

Moment = Literal["before-move", "strain", "hazard", "scrub", "wall"]
"""When a card is played. At all but the first, playing it is what spares the rider."""
MOMENTS: tuple[Moment, ...] = get_args(Moment)
Gauge = Literal["stamina", "integrity", "adrenaline", "heat"]
GAUGES: tuple[Gauge, ...] = get_args(Gauge)
Failure = Literal["wipeout", "skid", "slide", "bog", "stumble"]
"""What a hazard does to a rider who fails its check."""
Icon = Literal[
    "auto",
    "line", "lean", "apex-cut", "tuck", "pump", "power-slide", "stunt", "bunny-hop", "anchor",
    "save", "overtake", "roost",
    "whip", "backflip", "360-flip",
    "velocity", "stamina", "integrity", "adrenaline", "heat", "gear", "wall-hit", "wipeout",
    "mud", "scree", "roots", "ice", "log",
    "dry-hardpack", "loose-mud", "ice-patch", "heavy-snow", "pouring-rain", "loose-scree",
    "high-winds",
    "speed-demon", "technical-specialist", "trickster", "endurance-line-finder", "reckless-charger",
]  # fmt: skip
"""A built-in picture. `auto` leaves the choice to the entry's effects."""
RuleCause = Literal[
    "start", "weather", "gear", "coast", "pedal", "push", "brake", "draft", "cooling",
    "overheat", "blowout", "cards", "slope", "shift", "corner", "hairpin", "terminal", "scrub",
    "wall-hit", "save", "wipeout", "crash", "chasm", "ramp", "trick", "check", "reroll",
    "contact", "chase", "last", "recovery",
]  # fmt: skip
"""What an event may name as its cause, besides a hazard."""
NOT_FOR_HAZARDS = frozenset((*get_args(RuleCause), "nothing", "face-down", "face-down-ramp"))
"""Ids that events and tokens use for other things."""

# Records of the first releases lack these words, so what each id implies must never change.
_MOMENTS: dict[str, Moment] = {
    "line": "strain",
    "bunny-hop": "hazard",
    "anchor": "scrub",
    "save": "wall",
}
_FAILURES: dict[str, Failure] = {"scree": "slide", "mud": "bog", "ice": "skid"}


def implied_by_card(id: str) -> dict[str, object]:
    """Return the fields that a stored card with no `when` is taken to have."""
    return {"when": _MOMENTS.get(id, "before-move")} | ({"apex": True} if id == "apex-cut" else {})


def implied_by_hazard(id: str) -> dict[str, object]:
    """Return the fields that a stored hazard with no `failure` is taken to have."""
    spots = (id,) if id in HAZARDS else HAZARDS
    fields = {"name": id.capitalize(), "failure": _FAILURES.get(id, "wipeout"), "spots": spots}
    return {**fields, "locks": True} if id == "ice" else {**fields}
