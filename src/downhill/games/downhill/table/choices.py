"""The structs of a prompt: a seat's secrets, and its choices with their costs and odds."""

from msgspec import Struct

from downhill.games.downhill.mountain.blueprint import Hazard
from downhill.games.downhill.rules.actions import Action, Dial, Play
from downhill.games.downhill.rules.events import Moved
from downhill.games.downhill.rules.ruleset import Card
from downhill.games.downhill.rules.vocabulary import Gauge
from downhill.games.downhill.table.bumps import Bump
from downhill.games.downhill.table.face_down import OtherEndings
from downhill.games.downhill.table.forecast import DraftRange, Forecast
from downhill.games.downhill.table.lines import Odds
from downhill.games.downhill.table.next_corner import NextCorner
from downhill.games.downhill.table.wheels import Tow


class Setting(Struct):
    """A legal dial. Stamina and Heat are changes."""

    action: Dial
    velocities: tuple[tuple[int, float], ...]
    mishaps: dict[str, float]
    stamina: int
    heat: int
    forecast: Forecast
    draft: DraftRange | None
    control_dice: int | None
    """None at a speed that calls for no Control checks."""
    no_faster_than: Dial | None = None
    """An easier effort in the same gear that is sure to give as much, so this one is pointless."""


class GearChoice(Struct):
    """What a gear gives this rider, in this weather."""

    gear: int
    pedal: int
    up_to: int
    corner_dice: int
    shift_dice: int
    refusal: str | None


class RefusedDial(Struct):
    action: Dial
    refusal: str


class Hit(Struct):
    seat: int
    text: str
    """What cards do to that rival, to follow their name."""


class CardPlay(Struct):
    action: Play
    forecast: Forecast
    gauges: dict[Gauge, int]
    """What it changes on the rider's dashboard, apart from Velocity."""
    hits: list[Hit]


class RefusedPlay(Struct):
    cards: tuple[Card, ...]
    refusal: str


class LineCheck(Struct):
    hex: int
    cause: str
    chance: float


class Payment(Struct):
    """The parts of a line that depend on whether Line cards or Stamina pay for it."""

    actions: list[Action]
    cards: tuple[Card, ...]
    stamina: int
    otherwise: OtherEndings | None


class LineChoice(Payment):
    """A line, with how it ends if all goes well. Stamina and Heat are changes."""

    hex: int
    complete: bool
    finishes: bool
    hexes_left: int
    odds: Odds
    velocity: int
    heat: int
    path: list[Moved]
    checks: list[LineCheck]
    jumps: int
    contacts: list[Bump]
    face_down: int
    """The face-down tokens that it rides onto."""
    unridden: int
    """The slingshot's hexes that it ends the move without."""
    wheel: Tow | None
    """The rival who could be drafted next round."""
    tows: tuple[Tow, ...]
    """Those who could draft this rider."""
    next_corner: NextCorner | None
    keeping_lines: Payment | None = None
    """With Stamina paying in place of its Line cards, if the rider can afford that."""


class Offer(Struct):
    """A line that is put forward, named by what it is best at."""

    name: str
    also: list[str]
    line: LineChoice


class RefusedStep(Struct):
    action: Action
    hex: int | None
    refusal: str


class Answer(Struct):
    action: Action
    label: str
    detail: str
    chance: float | None
    warning: str = ""
    """What the rest of the move can't avoid after this answer."""


class PaddockChoice(Struct):
    action: Action
    name: str
    text: str
    refusal: str | None


class _Prompt(Struct, kw_only=True, tag_field="kind"):
    hand: tuple[Card, ...] = ()
    hazard_odds: dict[Hazard, float] = {}
    """This rider's chance of passing each hazard's check, in this weather."""


class WaitPrompt(_Prompt, tag="wait"):
    pass


class DialPrompt(_Prompt, tag="dial"):
    dials: list[Setting | RefusedDial]
    gears: list[GearChoice]
    neutral: Dial
    """The dial to start on: Coast in the same gear, or Pedal where coasting goes nowhere."""


class CardsPrompt(_Prompt, tag="cards"):
    plays: list[CardPlay]
    refusals: dict[Card, str | None]
    """Why each card can't be played, alone or with others."""
    refused_plays: list[RefusedPlay]
    """The sets of playable cards that may not go together, or not alone."""
    passes: dict[Card, list[int]]
    """For each card in hand, the rivals that its slingshot would be taken off."""
    most: int


class MovePrompt(_Prompt, tag="move"):
    offers: list[Offer]
    """In a fixed order. The first holds the lane, and is the one to start on."""
    lines: dict[int, list[LineChoice]]
    """By the hex that they lead to, best first."""
    steps: list[LineChoice]
    refusals: list[RefusedStep]


class QuestionPrompt(_Prompt, tag="question"):
    about: str
    title: str
    rule: str
    answers: list[Answer]
    neutral: int
    """The answer to start on, which is the one that a line's odds assume."""
    rival: int | None = None
    lead: str = ""
    """How things stand between the rider and that rival."""
    free_air: int = 0
    """The hexes that landing a trick adds to the move."""
    hexes_ahead: int = 3
    """How much of the trail the answer turns on."""


class PaddockPrompt(_Prompt, tag="paddock"):
    title: str
    choices: list[PaddockChoice]


Prompt = WaitPrompt | DialPrompt | CardsPrompt | MovePrompt | QuestionPrompt | PaddockPrompt
