"""What to find out: the races to play, and the figures to take from them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from random import Random
from typing import Any, NamedTuple

from downhill.bot_runner.roster import TIME_LIMIT, Roster, numbered
from downhill.engine.chance import RandomChance
from downhill.engine.editions import edition_of
from downhill.engine.errors import SetupError
from downhill.games import find_plugin
from downhill.lab.rotation import line_up
from downhill.plugin.analyst import HEADLINE, Analyst, Measure
from downhill.plugin.plugin import AnyPlugin

BATCH = 20
"""Races in one piece of work."""
STRETCH = 4000
"""Races under one ruleset before the next has its turn. Bots study each ruleset anew, which
wants long stretches; pairing keeps a stretch's figures in memory, which wants short ones."""


class Variant(NamedTuple):
    name: str
    rules: Any


@dataclass(frozen=True)
class Study:
    game: str
    riders: tuple[str, ...]
    tracks: Mapping[str, Any]
    variants: tuple[Variant, ...]
    """The others are compared with the first, on the same seeds."""
    races: int
    """On each track, under each variant."""
    seed: int = 0
    time_limit: float = TIME_LIMIT
    swept: str = ""
    """The key that the variants after the first step through, if they do."""

    @property
    def plugin(self) -> AnyPlugin:
        return find_plugin(self.game)

    @property
    def edition(self) -> int:
        """It rides in each variant's rules, so that every batch has it."""
        return edition_of(self.variants[0].rules)

    @property
    def total(self) -> int:
        return self.races * len(self.tracks) * len(self.variants)

    @property
    def analyst(self) -> Analyst[Any, Any]:
        return self.plugin.need(self.plugin.analyst, "measures for the lab")

    @property
    def picks(self) -> Mapping[str, str]:
        return self.analyst.picks(self.variants[0].rules)

    def under(self, variant: int) -> "Study":
        """Return the study of one variant alone."""
        return replace(self, variants=(self.variants[variant],))

    def track_name(self, track: object) -> str:
        return self.plugin.need(self.plugin.tracks, "tracks").name(track)

    def measures(self) -> list[Measure]:
        """Return all that is measured under any variant, since rules may add content."""
        found: dict[str, Measure] = {}
        for variant in range(len(self.variants)):
            for measure in self.under(variant).own_measures():
                found.setdefault(measure.key, measure)
        groups = list(dict.fromkeys(measure.group for measure in found.values()))
        return sorted(found.values(), key=lambda measure: groups.index(measure.group))

    def own_measures(self) -> list[Measure]:
        """Return what is measured under the first variant."""
        analyst, picks, riders = self.analyst, self.picks, numbered(self.riders)
        starts = range(1, len(riders) + 1)
        return [
            Measure("rounds", HEADLINE, "Rounds", "count"),
            *(Measure(f"athletes.{key}", "Wins by athlete", name) for key, name in picks.items()),
            *(Measure(f"starts.{n}", "Wins by start", f"Start {n}") for n in starts),
            *(
                each._replace(key=f"riders.{n}.{each.key}", label=name)
                for each in (Measure("win_rate", "Wins by bot", ""), *analyst.seat_measures)
                for n, name in enumerate(riders, 1)
            ),
            *analyst.measures(self.variants[0].rules),
        ]

    def setup(self, track: str, variant: int, race: int) -> Any:
        entrants = line_up(race, len(self.riders), list(self.under(variant).picks), self.seed)
        order = sorted(range(len(entrants)), key=lambda seat: entrants[seat].start)
        picks = [entrant.pick for entrant in entrants]
        rules = self.variants[variant].rules
        return self.analyst.setup(self.tracks[track], rules, picks, order)

    def check(self, *, timed: bool = False) -> None:
        """Raise any set-up error now, before a worker meets it. `timed` is for a short run."""
        if self.races < 1 or not self.riders:
            raise SetupError("A run needs at least 1 race and 1 rider.")
        for track, variant in product(self.tracks, range(len(self.variants))):
            state, _ = self.plugin.game.start(self.setup(track, variant, 0), RandomChance(0))
            self.plugin.check_bots(state, self.riders, timed=timed)
        Roster(self.plugin, self.riders, self.time_limit).close()

    def batches(self, *, rows: bool, stretch: int = STRETCH) -> Iterator["Batch"]:
        """Yield the work, with `stretch` races of each variant in turn. It divides `STRETCH`."""
        keys = tuple(measure.key for measure in self.measures())
        for key, track in self.tracks.items():
            for first in range(0, self.races, stretch):
                races = range(first, min(first + stretch, self.races))
                for number, variant in enumerate(self.variants):
                    part = replace(self, tracks={key: track}, variants=(variant,))
                    for start in range(0, len(races), BATCH):
                        yield Batch(part, key, number, races[start : start + BATCH], rows, keys)


class Batch(NamedTuple):
    study: Study
    """Cut down to this batch's track and variant."""
    track: str
    variant: int
    races: range
    rows: bool
    keys: tuple[str, ...]
    """Those of the whole study's measures."""


def find_tracks(
    plugin: AnyPlugin, names: Sequence[str], seed: int = 0, edition: int | None = None
) -> dict[str, Any]:
    """Return tracks by id or file name. `codex` is every built-in one; no names is the default."""
    tracks = plugin.need(plugin.tracks, "tracks")
    built_in = {track.name: track.id for track in tracks.listing()}
    rng = Random(f"{seed}/set-up")

    def find(name: str | None) -> Any:
        if tracks.find_in:
            return tracks.find_in(name, rng, plugin.edition(edition))
        return tracks.find(name, rng)

    if not names:
        track = find(None)
        return {built_in[tracks.name(track)]: track}
    wanted = [n for name in names for n in (built_in.values() if name == "codex" else [name])]
    return {name: find(name) for name in wanted}
