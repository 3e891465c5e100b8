"""What the conformance suite needs to know about Thin Ice."""

from downhill.games.example.plugin import PLUGIN
from downhill.games.example.rules import SHORE
from tests.games.adapter import Adapter


class ExampleAdapter(Adapter):
    plugin = PLUGIN
    landmarks = ("skated", "rested")

    def check(self, lake):
        assert 0 <= lake.flags[lake.turn] <= lake.square <= SHORE
        assert not {lake.square, *lake.flags} & set(lake.holes)
