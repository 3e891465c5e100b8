"""Downhill behind the analyst protocol."""

from collections.abc import Sequence

from downhill.core.house_rules import Notice
from downhill.games.downhill.analysis import measures, observer, places
from downhill.games.downhill.mountain.blueprint import Blueprint
from downhill.games.downhill.rules.ruleset import Ruleset, standard_rules
from downhill.games.downhill.rules.setup import Setup


class DownhillAnalyst:
    rider_measures = measures.RIDER_MEASURES
    measures = staticmethod(measures.measures)
    observe = staticmethod(observer.observe)
    heat_map = staticmethod(places.heat_map)
    warnings = staticmethod(places.unused_lanes)

    def standard_rules(self) -> Ruleset:
        return standard_rules()

    def athletes(self, rules: Ruleset) -> dict[str, str]:
        return {key: athlete.name for key, athlete in rules.athletes.items()}

    def track_name(self, track: Blueprint) -> str:
        return track.name

    def setup(
        self, track: Blueprint, rules: Ruleset, athletes: Sequence[str], order: Sequence[int]
    ) -> Setup:
        return Setup(track, tuple(athletes), rules, tuple(order))

    def notice(self, setup: Setup) -> Notice | None:
        return setup.house
