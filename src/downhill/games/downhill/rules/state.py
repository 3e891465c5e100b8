"""The state of a race.

Rule code changes a fresh copy of it, so a state that has been handed out never changes. To keep
copies cheap they share their dicts and tuples, which are replaced and never edited.
"""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from downhill.engine.chance import Chance
from downhill.engine.game import Event
from downhill.engine.odds import pass_chance
from downhill.games.downhill.mountain.blueprint import Hazard, Token
from downhill.games.downhill.mountain.hexes import Hex
from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules.actions import Dial, Step
from downhill.games.downhill.rules.events import Cause, Changed, Stat
from downhill.games.downhill.rules.meet import Meet
from downhill.games.downhill.rules.ruleset import Card, Die, Ruleset, Talents, Weather

Phase = Literal["dial", "cards", "move", "paddock", "over"]
Status = Literal["riding", "finished", "dnf", "eliminated"]
Stage = Callable[["Race", "Rider", Chance], None]
"""One part of resolving a step. Any stage may leave a question for a rider."""


class Rider(Struct, kw_only=True, gc=False):
    """A rider's dashboard, all of it public."""

    seat: int
    athlete: str
    talents: Talents
    natural: Talents
    """The athlete's own talents, without the World Cup's upgrades."""
    start: int
    """Place in the starting order, from 0."""
    hex: int
    stamina: int
    integrity: int
    velocity: int = 0
    gear: int = 1
    heat: int = 0
    adrenaline: int = 0
    status: Status = "riding"

    wall_hits: int = 0
    wipeouts: int = 0
    hard_falls: int = 0
    """Wipeouts at High or above."""
    trick_seconds: int = 0
    clean: bool = True
    last_round: int = 0
    """The round in which the rider finished or retired."""
    crossed: int = 0
    """1 for the first over the line, and so on."""

    # Each counts the rounds that it still lasts, this one included.
    down: int = 0
    gear_stuck: int = 0
    brakes_out: int = 0

    # This round only.
    dial: Dial | None = None
    played: tuple[Card, ...] = ()
    drafting: bool = False
    slingshot: int = 0
    """Extra hexes that the rider may ride."""
    roosted: int = 0
    """What a rival's Roost takes off Control checks."""
    thrilled: bool = False
    """Has had this round's Adrenaline for a passed check."""

    @property
    def active(self) -> bool:
        """Takes part in this round."""
        return self.status == "riding" and not self.down


class Check(Struct, frozen=True):
    """A roll whose best die must reach `need`, and what follows either way."""

    cause: Cause
    die: Die
    dice: int
    need: int
    on_fail: Stage
    on_pass: Stage | None = None

    @property
    def odds(self) -> float:
        """The chance of passing."""
        return pass_chance(self.dice, self.need)


class Question(Struct, frozen=True):
    """A choice that interrupts a step."""

    about: Literal["trick", "reroll", "save", "contact"]
    seat: int
    check: Check | None = None


class Move(Struct, gc=False):
    """The move under way."""

    seat: int
    left: int
    """Hexes still to ride."""
    spare: int = 0
    """How many of them are the slingshot's, and so optional."""
    shifts: int = 0
    corners: int = 0
    steering_lost: bool = False

    # The step under way.
    step: Step = Step("ahead")
    todo: tuple[Stage, ...] = ()
    air: int = 0
    trick: str = ""
    rival: int = 0


class Race(Struct, gc=False):
    track: Track
    rules: Ruleset
    meet: Meet
    riders: list[Rider]
    weather_id: str
    move: Move
    bag: dict[Hazard, int]

    # Secrets. The deck has no order: each card is drawn blind from what it holds.
    deck: dict[Card, int]
    hands: list[tuple[Card, ...]]
    dials: list[Dial | None]

    round: int = 0
    phase: Phase = "dial"
    order: tuple[int, ...] = ()
    """This round's order of play, once the dials are declared. In the paddock, who is to come."""
    turn: int = 0
    """How far through that order the phase has come."""
    question: Question | None = None
    collided: tuple[tuple[int, int], ...] = ()
    lead_sector: int = 0
    tokens: dict[int, Token | None] = {}
    """Spots that have been turned up. A face-down token is drawn only when it is turned."""
    discards: dict[Card, int] = {}
    events: list[Event] = []
    """What happened on the way from the state before."""

    def copy(self) -> "Race":
        race = replace(self)
        race.riders = [*map(replace, self.riders)]
        race.move = replace(self.move)
        race.hands = self.hands[:]
        race.dials = self.dials[:]
        race.events = []
        return race

    @property
    def weather(self) -> Weather:
        return self.rules.weathers[self.weather_id]

    def under(self, rider: Rider) -> Hex:
        return self.track.hexes[rider.hex]

    def on_ice(self, rider: Rider) -> bool:
        """Return whether the rider is on a hazard that locks Velocity, as ice does."""
        return self.tokens.get(rider.hex) in self.rules.lookups.locking

    def locked_by(self, rider: Rider) -> str:
        """Return the name of the hazard that locks the rider's Velocity, or "" if none does."""
        token = self.tokens.get(rider.hex, "")
        return self.rules.hazards[token].name.lower() if token and self.on_ice(rider) else ""

    def set(self, rider: Rider, stat: Stat, value: int, cause: Cause) -> None:
        """Set one of a rider's figures, and add an event that names the cause."""
        if by := value - getattr(rider, stat):
            setattr(rider, stat, value)
            self.events.append(Changed(rider.seat, stat, by, value, cause))
