"""What the conformance suite needs to know about Road Race."""

from downhill.games.road.arranging import standard
from downhill.games.road.bots.rookie import Rookie
from downhill.games.road.course.catalogue import built_in, courses
from downhill.games.road.plugin import PLUGIN
from downhill.games.road.rules import events
from tests.games.adapter import Adapter, at_random


class RoadAdapter(Adapter):
    plugin = PLUGIN
    policies = (at_random, Rookie().choose)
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

    def landmark(self, event):
        match event:
            case events.Befell(what=word) | events.Rolled(risk=word):
                return word
        return super().landmark(event)
