"""Downhill behind the analyst protocol."""

from collections.abc import Sequence

from downhill.games.downhill.analysis import measures, observer, places
from downhill.games.downhill.mountain.blueprint import Blueprint
from downhill.games.downhill.rules.ruleset import Ruleset
from downhill.games.downhill.rules.setup import Setup
from downhill.plugin.analyst import Analyst


class DownhillAnalyst(Analyst[Setup, Blueprint]):
    seat_measures = measures.RIDER_MEASURES
    measures = staticmethod(measures.measures)
    observe = staticmethod(observer.observe)
    heat_map = staticmethod(places.heat_map)
    warnings = staticmethod(places.unused_lanes)

    def picks(self, rules: Ruleset) -> dict[str, str]:
        return {key: athlete.name for key, athlete in rules.athletes.items()}

    def setup(
        self, track: Blueprint, rules: Ruleset, picks: Sequence[str], order: Sequence[int]
    ) -> Setup:
        return Setup(track, tuple(picks), rules, tuple(order))
