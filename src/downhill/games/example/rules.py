"""The rules of Thin Ice: skate across a lake, and rest before your luck runs out."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from downhill.engine.chance import Chance
from downhill.engine.errors import IllegalActionError
from downhill.engine.game import Event, Game, Standing

SHORE = 37
"""The far shore. The near one is 0, and six rows of six squares lie between."""


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    seats: Annotated[int, Meta(ge=1, le=4)]


class Skate(Struct, frozen=True, tag_field="do", tag="skate"):
    dice: int


class Rest(Struct, frozen=True, tag_field="do", tag="rest"):
    pass


class Skated(Event, frozen=True):
    seat: int
    faces: tuple[int, ...]
    to: int
    splash: bool


class Rested(Event, frozen=True):
    seat: int


class Result(Standing, frozen=True):
    square: int


class Lake(Struct, frozen=True):
    """The state, and also the view, since nothing is secret."""

    holes: tuple[int, ...]
    flags: tuple[int, ...]
    """Where each seat last rested."""
    turn: int = 0
    square: int = 0
    """How far the seat whose turn it is has skated."""
    viewer: int | None = None


def skate(lake: Lake, dice: int, chance: Chance) -> Skated:
    """Roll and move. A hole, or two dice alike, is a splash. The odds run this code too."""
    faces = chance.roll(dice)
    to = min(lake.square + sum(faces), SHORE)
    return Skated(lake.turn, faces, to, splash=to in lake.holes or len(set(faces)) < dice)


def end_turn(lake: Lake, flag: int) -> Lake:
    flags = tuple(flag if seat == lake.turn else old for seat, old in enumerate(lake.flags))
    turn = (lake.turn + 1) % len(flags)
    return Lake(lake.holes, flags, turn, flags[turn])


class ThinIce(Game[Setup, Lake, Skate | Rest, Lake]):
    id = "example"
    seat_counts = range(1, 5)
    setup_type = Setup
    action_type = Skate | Rest

    def seats(self, setup: Setup) -> int:
        return setup.seats

    def start(self, setup: Setup, chance: Chance) -> tuple[Lake, list[Event]]:
        # A die cuts a hole in each row of the near half, and two dice in the far half.
        holes = {6 * row + face for row in range(6) for face in chance.roll(1 + row // 3)}
        return Lake(tuple(sorted(holes)), (0,) * setup.seats), []

    def deciders(self, state: Lake) -> list[int]:
        return [] if SHORE in state.flags else [state.turn]

    def actions(self, state: Lake, seat: int | None) -> list[Skate | Rest]:
        rest = [Rest()] if state.square > state.flags[state.turn] else []
        return [Skate(1), Skate(2), Skate(3), *rest] if seat in self.deciders(state) else []

    def apply(
        self, state: Lake, seat: int, action: Skate | Rest, chance: Chance
    ) -> tuple[Lake, list[Event]]:
        if action not in self.actions(state, seat):
            raise IllegalActionError("On your turn, roll 1 to 3 dice, or rest once you have moved.")
        if isinstance(action, Rest):
            return end_turn(state, state.square), [Rested(seat)]
        move = skate(state, action.dice, chance)
        if move.splash or move.to == SHORE:
            return end_turn(state, state.flags[seat] if move.splash else SHORE), [move]
        return replace(state, square=move.to), [move]

    def view(self, state: Lake, seat: int | None) -> Lake:
        return replace(state, viewer=seat)

    def standings(self, state: Lake) -> list[Result]:
        rows = [
            Result(at, seat=seat, won=at == SHORE, status="ashore" if at == SHORE else "on the ice")
            for seat, at in enumerate(state.flags)
        ]
        return [] if self.deciders(state) else sorted(rows, key=lambda row: -row.square)
