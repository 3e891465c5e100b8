"""`sim --athlete`: a study in which each rider keeps one pick, while seats and starts rotate."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Any

from downhill.bot_runner.roster import numbered
from downhill.formats.house_rules import HouseRules
from downhill.lab.rotation import line_up
from downhill.lab.study import Study
from downhill.plugin.analyst import Measure
from downhill.plugin.setups import Request


@dataclass(frozen=True)
class PickedStudy(Study):
    chosen: tuple[Any, ...] = ()
    """For each rider, an id or a build."""

    @property
    def picks(self) -> Mapping[str, str]:
        """Nothing is dealt, so a pick's figures are its rider's."""
        return {}

    def measures(self) -> list[Measure]:
        known = self.analyst.picks(self.variants[0].rules)
        labels = {
            name: f"{name} as {known.get(pick, pick) if isinstance(pick, str) else pick.name}"
            for name, pick in zip(numbered(self.riders), self.chosen, strict=True)
        }
        return [
            it._replace(label=labels[it.label]) if it.key.startswith("riders.") else it
            for it in super().measures()
        ]

    def setup(self, track: str, variant: int, race: int) -> Any:
        entrants = line_up(race, len(self.riders), [], self.seed)
        order = sorted(range(len(entrants)), key=lambda seat: entrants[seat].start)
        picks = [self.chosen[entrant.rider] for entrant in entrants]
        return self.analyst.setup(self.tracks[track], self.variants[variant].rules, picks, order)


def with_picks(study: Study, names: Sequence[str], house: HouseRules) -> PickedStudy:
    """Return the study with a pick for each rider, read and checked as `race` does it."""
    request = Request(len(study.riders), picks=names, house=house)
    setup = study.plugin.setup_from_request(request, Random(0))
    return PickedStudy(**vars(study), chosen=tuple(getattr(setup, "athletes", names)))


def credit_picks(document: dict[str, Any], study: PickedStudy) -> None:
    """Write each rider's pick, and each pick's share of wins, into the results' JSON."""
    ids = [it if isinstance(it, str) else it.name for it in study.chosen]
    for figures in (document, *document["tracks"].values(), *document["comparisons"]):
        wins: dict[str, list[float]] = {id: [] for id in ids}
        for id, rider in zip(ids, figures["riders"], strict=True):
            rider["athlete"] = id
            wins[id] += [rider["win_rate"]] if figures["races"] else []
        figures["athletes"] = {id: fmean(it) if it else None for id, it in wins.items()}
