"""What a run has found so far. Its size doesn't depend on the number of races."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from downhill.bot_runner.roster import Fault
from downhill.lab.statistics import Estimate, Integers, Moments, beyond_noise
from downhill.lab.study import STRETCH, Batch, Study
from downhill.lab.worker import BatchResult
from downhill.plugin.analyst import HEADLINE, Counts, Measure


class Tally:
    """The figures of some races under one ruleset."""

    def __init__(self, measures: Sequence[Measure]) -> None:
        self.measures = measures
        self.counts: Counts = Counter()
        self._index = {measure.key: index for index, measure in enumerate(measures)}
        self._moments = Moments(len(measures), 2)

    @property
    def races(self) -> int:
        return self._moments.races

    def add(self, played: BatchResult) -> None:
        self._moments.add(played.ratios)
        self.counts.update(played.counts)

    def sums(self, key: str) -> tuple[int, int]:
        count, out_of = self._moments.sums[self._index[key]].tolist()
        return count, out_of

    def estimate(self, key: str) -> Estimate | None:
        """Return a figure, or None if there was nothing to count, as for a card never drawn."""
        index = self._index[key]
        return self._moments.ratio(index, share=self.measures[index].unit == "share")

    def values(self, group: str = "") -> dict[str, float | None]:
        """Return every figure by its key, or those of one group by the rest of their keys."""
        prefix = group and f"{group}."
        return {
            key.removeprefix(prefix): found.value if (found := self.estimate(key)) else None
            for key in self._index
            if key.startswith(prefix)
        }


class Difference(NamedTuple):
    measure: Measure
    before: float
    change: Estimate
    real: bool
    """Beyond noise, allowing for how many differences the run looks at."""


class Results:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.measures = study.measures()
        self.headline = [each for each in self.measures if each.group == HEADLINE]
        self.variants = [Tally(self.measures) for _ in study.variants]
        """For each ruleset, over all tracks."""
        self.tracks = {track: Tally(self.measures) for track in study.tracks}
        """For each track, under the first ruleset."""
        self.decisions = 0
        self.cpu_seconds = 0.0
        self.faults: dict[tuple[int, str], Fault] = {}
        self._pairs = [Moments(len(self.measures), 4) for _ in study.variants]
        self._baseline: dict[int, tuple[tuple[str, int], Integers]] = {}

    @property
    def overall(self) -> Tally:
        """The tally of all tracks, under the first ruleset."""
        return self.variants[0]

    @property
    def played(self) -> int:
        return sum(tally.races for tally in self.variants)

    def add(self, batch: Batch, played: BatchResult) -> None:
        self.variants[batch.variant].add(played)
        self.decisions += played.decisions
        self.cpu_seconds += played.cpu_seconds
        for fault in played.faults:
            known = self.faults.setdefault((fault.seat, fault.kind), replace(fault, count=0))
            known.count += fault.count
        slot, races = batch.races.start % STRETCH, (batch.track, batch.races.start)
        if batch.variant == 0:
            self.tracks[batch.track].add(played)
            if len(self.variants) > 1:
                self._baseline[slot] = races, played.ratios
        elif slot in self._baseline and self._baseline[slot][0] == races:
            before, after = self._baseline[slot][1], played.ratios
            both = min(len(before), len(after))
            self._pairs[batch.variant].add(np.concatenate([before[:both], after[:both]], axis=2))

    def paired_races(self, variant: int) -> int:
        return self._pairs[variant].races

    def differences(self) -> dict[int, list[Difference]]:
        """Return how each later variant differs from the first, on the same races."""
        found = [
            (variant, measure, int(pairs.sums[index, 0]) / int(pairs.sums[index, 1]), change)
            for variant, pairs in enumerate(self._pairs)
            for index, measure in enumerate(self.measures)
            if (change := pairs.difference(index))
        ]
        verdicts = beyond_noise([change.p for *_, change in found])
        by_variant: dict[int, list[Difference]] = {}
        for (variant, measure, before, change), real in zip(found, verdicts, strict=True):
            by_variant.setdefault(variant, []).append(Difference(measure, before, change, real))
        return by_variant
