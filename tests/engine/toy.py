"""The smallest game that has set-up luck, turns and a result: a dice race to a goal."""

from msgspec import Struct

from downhill.engine.errors import IllegalActionError
from downhill.engine.game import Event, Game, Standing
from downhill.engine.match import Match
from downhill.engine.record import Player


class Setup(Struct, frozen=True):
    goal: int


class Throw(Struct, frozen=True, tag=True):
    dice: int


class Scored(Event, frozen=True):
    points: int


class State(Struct, frozen=True):
    goal: int
    turn: int
    scores: tuple[int, int] = (0, 0)


class Toy(Game):
    id = "toy"
    setup_type = Setup
    action_type = Throw

    def seats(self, setup):
        return 2

    def start(self, setup, chance):
        return State(setup.goal, int(chance.draw({"0": 1, "1": 1}))), []

    def deciders(self, state):
        return [state.turn] if max(state.scores) < state.goal else []

    def actions(self, state, seat):
        return [Throw(1), Throw(2)] if seat in self.deciders(state) else []

    def apply(self, state, seat, action, chance):
        if action not in self.actions(state, seat):
            raise IllegalActionError("That throw isn't allowed.")
        points = sum(chance.roll(action.dice))
        scores = tuple(score + points * (s == seat) for s, score in enumerate(state.scores))
        return State(state.goal, 1 - seat, scores), [Scored(points)]

    def view(self, state, seat):
        return state

    def standings(self, state):
        if self.deciders(state):
            return []
        return [Standing(seat=1 - state.turn, status="finished", won=True)]


def toy_match(chance, goal=10):
    return Match(Toy(), Setup(goal), [Player("Zoë"), Player("Ben", "random")], chance)
