"""What a seat may know. Whatever isn't listed here stays on the server."""

from msgspec import Struct
from msgspec.structs import replace

from downhill.games.downhill.mountain.blueprint import Hazard, Token
from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules.actions import Dial
from downhill.games.downhill.rules.meet import Meet
from downhill.games.downhill.rules.ruleset import Card, Ruleset
from downhill.games.downhill.rules.state import Move, Phase, Question, Race, Rider


class View(Struct, frozen=True, gc=False):
    seat: int | None
    """None for a spectator."""
    track: Track
    rules: Ruleset
    meet: Meet
    round: int
    phase: Phase
    weather: str
    riders: tuple[Rider, ...]
    order: tuple[int, ...]
    turn: int
    move: Move
    question: Question | None
    collided: tuple[tuple[int, int], ...]
    lead_sector: int
    tokens: dict[int, Token | None]
    bag: dict[Hazard, int]
    discards: dict[Card, int]
    hand_sizes: tuple[int, ...]
    ready: tuple[bool, ...]
    """Who has locked a dial."""
    hand: tuple[Card, ...]
    dial: Dial | None
    """This seat's own locked dial."""

    @property
    def me(self) -> Rider:
        assert self.seat is not None, "A spectator has no rider."
        return self.riders[self.seat]


def view_of(race: Race, seat: int | None) -> View:
    """Return what the seat may know. It shares the race's riders and dicts: see `detached`."""
    # Here and in `imagine`, naming every argument would take as long again as all the rest.
    return View(
        seat,
        race.track,
        race.rules,
        race.meet,
        race.round,
        race.phase,
        race.weather_id,
        tuple(race.riders),
        race.order,
        race.turn,
        race.move,
        race.question,
        race.collided,
        race.lead_sector,
        race.tokens,
        race.bag,
        race.discards,
        hand_sizes=tuple(map(len, race.hands)),
        ready=tuple(map(bool, race.dials)),
        hand=() if seat is None else race.hands[seat],
        dial=None if seat is None else race.dials[seat],
    )


def detached(view: View) -> View:
    """Return a copy of the view that can be changed with no harm to the race."""
    return replace(
        view,
        riders=tuple(map(replace, view.riders)),
        move=replace(view.move),
        tokens=view.tokens.copy(),
        bag=view.bag.copy(),
        discards=view.discards.copy(),
    )


def imagine(view: View) -> Race:
    """Return a race with all that the view shows and no secret, for trying actions out.

    It shares the view's riders, so like any state it must be copied before it is changed.
    """
    hands: list[tuple[Card, ...]] = [()] * len(view.riders)
    if view.seat is not None:
        hands[view.seat] = view.hand
    return Race(
        view.track,
        view.rules,
        view.meet,
        [*view.riders],
        view.weather,
        view.move,
        view.bag,
        {},
        hands,
        [None] * len(view.riders),
        round=view.round,
        phase=view.phase,
        order=view.order,
        turn=view.turn,
        question=view.question,
        collided=view.collided,
        lead_sector=view.lead_sector,
        tokens=view.tokens,
        discards=view.discards,
    )
