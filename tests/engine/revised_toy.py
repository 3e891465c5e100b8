"""The toy game in two releases. In the second, a double counts twice."""

from msgspec import UNSET, Struct
from msgspec.structs import replace

from downhill.engine.revisions import Revision, Revisions
from tests.engine import toy


class Switches(Struct, frozen=True, kw_only=True):
    doubles_count_twice: bool = False


REVISIONS = Revisions({1: Switches(), 2: Switches(doubles_count_twice=True)})


class Rules(Struct, frozen=True):
    goal: int = 100
    revision: Revision = UNSET

    @property
    def switches(self):
        return REVISIONS.switches(self.revision)


class Setup(Struct, frozen=True):
    seats: int = 2
    rules: Rules = Rules()


class State(toy.State, frozen=True, kw_only=True):
    rules: Rules


class FirstRelease(toy.Toy):
    """It declares no revisions."""

    seat_counts = range(2, 3)
    setup_type = Setup

    def start(self, setup, chance):
        return State(setup.rules.goal, 0, rules=setup.rules), []

    def apply(self, state, seat, action, chance):
        faces = chance.roll(action.dice)
        points = self.points(state.rules, faces)
        scores = tuple(score + points * (s == seat) for s, score in enumerate(state.scores))
        return replace(state, turn=1 - seat, scores=scores), [toy.Scored(points)]

    def points(self, rules, faces):
        return sum(faces)


class SecondRelease(FirstRelease):
    revisions = REVISIONS

    def points(self, rules, faces):
        twice = rules.switches.doubles_count_twice and faces[1:] == faces[:1]
        return sum(faces) * (2 if twice else 1)
