"""What the conformance suite needs to know about Road Race."""

from downhill.games.road.arranging import standard
from downhill.games.road.bots.rookie import Rookie
from downhill.games.road.course.catalogue import built_in, courses
from downhill.games.road.game import RoadRace
from downhill.games.road.rules import events


def at_random(view, actions, rng):
    return rng.choice(actions)


class RoadAdapter:
    game = RoadRace()
    seat_counts = range(2, 6)
    policies = (at_random, Rookie().choose)
    most_decisions = 5000
    landmarks = frozenset(
        (
            *("fell", "punctured", "dropped", "caught", "rejoined", "waited", "fed"),
            *("crack", "cobbles", "sheltered", "revealed", "brokeup"),
        )
    )

    def setup(self, seats, rng):
        return standard(seats, built_in(rng.choice([*courses(), "random"]), rng), rng)

    def check(self, race):
        riding = [r for r in race.riders if r.where == "road"]
        squares = [(r.row, r.lane) for r in riding if not r.fallen]
        assert len(set(squares)) == len(squares)
        assert all(r.lane in race.course.lanes(r.row) for r in riding)
        assert all(r.row == race.peloton for r in race.riders if r.in_peloton)
        assert all(0 <= r.energy <= race.full_energy + 12 for r in race.riders)
        assert min(race.pursuits) >= 0
        assert race.pursuing <= 2
        shown = [token for token in race.weather.values() if token]
        assert len(set(shown)) == len(shown)

    def with_other_secrets(self, race, knowers, rng):
        race = race.copy()
        race.feed = tuple(
            tiles if rider.seat in knowers else tuple(rng.randint(2, 6) for _ in tiles)
            for rider, tiles in zip(race.riders, race.feed, strict=True)
        )
        return race

    def is_simultaneous(self, action):
        return False

    def landmark(self, event):
        match event:
            case events.Befell(what=word) | events.Rolled(risk=word):
                return word
        return type(event).__name__.lower()
