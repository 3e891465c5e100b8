"""A meet: the mode being played, and all that lasts from one leg of it to the next.

A leg is one race down a mountain: a run of heats, or a stage of the World Cup.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules.athletes import Build
from downhill.games.downhill.rules.results import Result

Mode = Literal["race", "world-cup", "time-attack", "elimination", "heats"]


class Ghost(Struct, frozen=True, forbid_unknown_fields=True):
    """A recorded run."""

    name: Annotated[str, Meta(max_length=80)]
    time: int
    rounds: tuple[tuple[int, ...], ...]
    """The hexes that it passed in each round, beginning with the one that it stood on."""
    splits: tuple[float, ...]


class Trial(Struct, frozen=True, forbid_unknown_fields=True):
    """What a Time Attack is ridden against."""

    par: int
    ghost: Ghost | None = None


class Meet(Struct, frozen=True, kw_only=True):
    mode: Mode = "race"
    tracks: tuple[Track, ...] = ()
    """One for each leg."""
    athletes: tuple[str | Build, ...] = ()
    leg: int = 0
    results: tuple[tuple[Result, ...], ...] = ()
    """The ledger of each leg that is over, in heats and the World Cup."""

    # World Cup, by seat.
    upgrades: dict[int, tuple[str, ...]] = {}
    injuries: dict[int, int] = {}
    taken: tuple[str, ...] = ()
    """The upgrades that have gone in this break."""

    # Elimination.
    out: tuple[int, ...] = ()
    """Seats, in the order that they went. Each used up one sector's cut."""

    # Time Attack.
    trial: Trial | None = None
    splits: tuple[float, ...] = ()
    """The clock at the end of each sector."""

    @property
    def is_series(self) -> bool:
        return self.mode in ("heats", "world-cup")
