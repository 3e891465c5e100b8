"""What happens in a race, itemised. Everyone sees every event."""

from typing import Literal

from downhill.engine.chance import Roll
from downhill.engine.game import Event
from downhill.games.downhill.mountain.blueprint import Hazard, Token
from downhill.games.downhill.rules.actions import Dial
from downhill.games.downhill.rules.ruleset import Card, Die
from downhill.games.downhill.rules.vocabulary import RuleCause

Stat = Literal["velocity", "gear", "stamina", "integrity", "adrenaline", "heat", "trick_seconds"]
MishapKind = Literal[
    "gear-failure", "overheat", "brake-failure", "drift", "bogged", "stumble", "wall-hit",
    "wipeout", "crash",
]  # fmt: skip
Cause = RuleCause | Hazard
Travel = Literal["step", "slide", "flight", "climb"]


class RoundBegan(Event, frozen=True):
    round: int


class WeatherSet(Event, frozen=True):
    weather: str


class TurnedUp(Event, frozen=True):
    hex: int
    token: Token | None
    """None when the bag had run out."""


class Declared(Event, frozen=True):
    seat: int
    dial: Dial


class SatOut(Event, frozen=True):
    seat: int


class Played(Event, frozen=True):
    seat: int
    card: Card


class Discarded(Event, frozen=True):
    seat: int
    card: Card


class Reshuffled(Event, frozen=True):
    pass


class MoveBegan(Event, frozen=True):
    seat: int
    distance: int


class Moved(Event, frozen=True):
    seat: int
    hex: int
    how: Travel


class Launched(Event, frozen=True):
    seat: int
    air: int
    landing: int


class Tried(Event, frozen=True):
    seat: int
    trick: str


class FreeAir(Event, frozen=True):
    """Has more hexes left to ride, for landing a trick."""

    seat: int
    hexes: int


class Collided(Event, frozen=True):
    seat: int
    rival: int


class HeldUp(Event, frozen=True):
    """Lost hexes of the move, by bracing against a rival in the way."""

    seat: int
    rival: int
    hexes: int


class Slung(Event, frozen=True):
    """Got the slingshot, for this round."""

    seat: int
    hexes: int
    cause: Literal["draft", "chase", "cards"]
    rival: int | None = None
    """Whose wheel it came from."""


class Roosted(Event, frozen=True):
    """Took a faceful of dirt from a rival just ahead."""

    seat: int
    rival: int
    slingshot: int
    """The extra hexes that it cost."""


class Rolled(Event, frozen=True):
    seat: int | None
    cause: Cause
    die: Die
    faces: Roll
    need: int | None = None
    """What the best face had to reach, if this was a pass or a fail."""

    @property
    def failed(self) -> bool:
        return self.need is not None and self.faces[0] < self.need


class Changed(Event, frozen=True):
    seat: int
    stat: Stat
    by: int
    to: int
    cause: Cause


class Mishap(Event, frozen=True):
    seat: int
    kind: MishapKind
    cause: Cause


class Finished(Event, frozen=True):
    seat: int
    place: int


class Retired(Event, frozen=True):
    """Did not finish."""

    seat: int
    cause: Literal["stamina", "integrity", "time", "left-behind"]


class LegBegan(Event, frozen=True):
    """A run of heats, or a stage of the World Cup. They count from 0."""

    leg: int


class Placed(Event, frozen=True):
    """A seat's result in a leg. Only the World Cup has points."""

    seat: int
    place: int
    time: int | None
    points: int | None


class Injured(Event, frozen=True):
    seat: int
    stamina: int
    """What the rider now starts with."""


class Healed(Event, frozen=True):
    seat: int


class Upgraded(Event, frozen=True):
    seat: int
    upgrade: str


class Eliminated(Event, frozen=True):
    seat: int
    sector: int


class Split(Event, frozen=True):
    """The clock at the end of a sector of a Time Attack."""

    seat: int
    sector: int
    seconds: float
    gap: float | None
    """Behind the ghost, or below 0, ahead of it."""
