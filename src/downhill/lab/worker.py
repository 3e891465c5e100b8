"""Playing one batch of races, in whichever process it lands."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import asdict

from downhill.bot_runner.roster import Fault, Roster
from downhill.engine.bots import play_out
from downhill.engine.chance import RandomChance
from downhill.engine.match import AnyMatch, Match
from downhill.engine.record import Player
from downhill.lab.rotation import Entrant, line_up
from downhill.lab.statistics import Integers
from downhill.lab.study import Batch, Study
from downhill.plugin.analyst import Counts, Observation, Ratio

Row = dict[str, Any]


class BatchResult(NamedTuple):
    ratios: Integers
    """By race and measure: how many, and out of how many."""
    counts: Counts
    decisions: int
    cpu_seconds: float
    faults: list[Fault]
    rows: list[Row]


class _RosterCache(threading.local):
    """The study and bots that a worker keeps between batches. External bots are slow to start, and
    built-in ones find their cached tables fastest when the ruleset is the very same object.
    """

    study: Study | None = None
    roster: Roster | None = None

    def prepare(self, study: Study) -> tuple[Study, Roster]:
        # After a fault the bots start afresh, so that no batch depends on the one before it.
        if not self.study or not self.roster or self.study != study or self.roster.faults:
            self.clear()
            self.study, self.roster = study, Roster(study.plugin, study.riders, study.time_limit)
        return self.study, self.roster

    def clear(self) -> None:
        if self.roster:
            self.roster.close()
        self.study = self.roster = None


roster_cache = _RosterCache()


def play_batch(batch: Batch, stopped: Callable[[], bool] = lambda: False) -> BatchResult:
    study, roster = roster_cache.prepare(batch.study)
    plugin, keys = study.plugin, batch.keys
    counts: Counts = Counter()
    ratios, rows, decisions = [], [], 0
    began = time.thread_time()
    for race in batch.races:
        if stopped():
            break
        entrants = line_up(race, len(study.riders), list(study.picks), study.seed)
        players = [Player(study.riders[each.rider], study.riders[each.rider]) for each in entrants]
        # Tracks get different luck, or their figures couldn't be pooled as independent.
        seed = f"{study.seed}/{study.track_name(study.tracks[batch.track])}/race {race}"
        match = Match(plugin.game, study.setup(batch.track, 0, race), players, RandomChance(seed))
        bots = roster.new_bots()
        # No fallback for a built-in bot: it would spoil the figures. External bots have their own.
        play_out(match, [bots[entrant.rider] for entrant in entrants], seed, safely=False)
        seen = study.analyst.observe(match)
        found = _ratios(match, entrants, seen)
        ratios.append([found.get(key, (0, 0)) for key in keys])
        counts.update(seen.counts)
        counts["rounds", seen.rounds] += 1
        decisions += len(match.entries)
        if batch.rows:
            heading = {"rules": study.variants[0].name, "track": batch.track, "race": race + 1}
            rows += [heading | row for row in _rows(match, entrants, seen)]
    table = np.array(ratios, np.int64).reshape(-1, len(keys), 2)
    return BatchResult(table, counts, decisions, time.thread_time() - began, roster.faults, rows)


def _ratios(match: AnyMatch, entrants: Sequence[Entrant], seen: Observation) -> dict[str, Ratio]:
    ratios = {"rounds": (seen.rounds, 1), **seen.ratios}
    for standing in match.standings:
        rider, pick, start = entrants[standing.seat]
        win = int(standing.won), 1
        ratios[f"athletes.{pick}"] = ratios[f"starts.{start + 1}"] = win
        for key, ratio in {"win_rate": win, **seen.seats[standing.seat]}.items():
            ratios[f"riders.{rider + 1}.{key}"] = ratio
    return ratios


def _rows(match: AnyMatch, entrants: Sequence[Entrant], seen: Observation) -> list[Row]:
    return [
        {
            "place": place,
            "rider": entrants[standing.seat].rider + 1,
            "bot": match.players[standing.seat].bot,
            "start": entrants[standing.seat].start + 1,
            **asdict(standing),
            **seen.columns[standing.seat],
        }
        for place, standing in enumerate(match.standings, 1)
    ]
