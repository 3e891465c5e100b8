"""Counting what happened in one race, from its events."""

from collections import Counter
from collections.abc import Iterable
from math import inf

from downhill.engine.game import Event
from downhill.engine.match import AnyMatch
from downhill.games.downhill.analysis.measures import BANDS, EFFORTS, LANES, SLINGSHOTS
from downhill.games.downhill.rules import events as ev
from downhill.games.downhill.rules.actions import Contact
from downhill.games.downhill.rules.dials import GEARS
from downhill.games.downhill.rules.ledger import standings
from downhill.games.downhill.rules.position import furthest_first
from downhill.games.downhill.rules.results import Result
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.rules.velocity import band
from downhill.plugin.analyst import Counts, Observation, Ratio


def observe(match: AnyMatch) -> Observation:
    observer = _Observer(match.history[0][0])
    for race, events in match.history[1:]:
        for event in events:
            observer.see(race, event)
    observer.end_round(match.state)
    observer.paid = [it.action.pay for it in match.entries if type(it.action) is Contact]
    return observer.observation(match.state)


class _Observer:
    def __init__(self, race: Race) -> None:
        self.hexes = [rider.hex for rider in race.riders]
        self.velocities = [rider.velocity for rider in race.riders]
        self.tricks = [""] * len(race.riders)
        self.used: Counter[tuple[str, object]] = Counter()
        self.counts: Counts = Counter()
        self.jumps = self.lead_changes = 0
        self.paid: list[bool] = []
        """How each contact decision was answered."""
        self.face_up = set(race.tokens)
        self.met: dict[int, bool] = {}
        """Each spot that has been entered, and whether it was face down the first time."""
        self.leader: int | None = None
        self.half_leader: int | None = None

    def see(self, race: Race, event: Event) -> None:
        match event:
            case ev.Moved():
                self._moved(race, event)
            case ev.Changed():
                if event.stat == "velocity":
                    self.velocities[event.seat] = event.to
            case ev.Rolled():
                pass  # There are many, which needn't be tried against every other case.
            case ev.Declared(dial=dial):
                self.used["gears", dial.gear] += 1
                self.used["efforts", dial.effort] += 1
            case ev.MoveBegan(seat=seat):
                self.used["bands", BANDS[band(race.rules, self.velocities[seat])]] += 1
            case ev.Played(card=card):
                self.used["cards", card] += 1
            case ev.Discarded(card=card):
                self.used["discards", card] += 1
            case ev.RoundBegan():
                self.end_round(race)
            case ev.TurnedUp(hex=hex):
                self.face_up.add(hex)
            case ev.Slung(cause=cause):
                self.used["slingshots", cause] += 1
            case ev.Launched():
                self.jumps += 1
            case ev.Tried(seat=seat, trick=trick):
                self.tricks[seat] = trick
                self.used["tricks", trick] += 1
            case ev.Mishap(seat=seat, kind="wall-hit"):
                self.counts["wall hits", self.hexes[seat]] += 1
            case ev.Mishap(seat=seat, kind="wipeout" | "crash"):
                self.counts["wipeouts", self.hexes[seat]] += 1
                self.used["missed", self.tricks[seat]] += event.cause == "trick"

    def _moved(self, race: Race, event: ev.Moved) -> None:
        origin, target = race.track.hexes[self.hexes[event.seat]], race.track.hexes[event.hex]
        self.hexes[event.seat] = event.hex
        self.counts["visits", event.hex] += 1
        self.counts["velocity", event.hex] += self.velocities[event.seat]
        if target.spot and race.tokens.get(event.hex):
            self.met.setdefault(event.hex, event.hex not in self.face_up)
        if target.corner not in (None, origin.corner) and event.how in ("step", "flight"):
            self.used["lanes", target.lane] += 1
            self.counts["entries", event.hex] += 1

    def end_round(self, race: Race) -> None:
        riders = [rider for rider in race.riders if rider.status != "dnf"]
        if not riders:
            return
        first = min(riders, key=lambda r: (r.crossed or inf, furthest_first(race, r)))
        self.lead_changes += self.leader not in (None, first.seat)
        self.leader = first.seat
        if self.half_leader is None and 2 * race.track.hexes_left[first.hex] < race.track.length:
            self.half_leader = first.seat

    def observation(self, race: Race) -> Observation:
        results = standings(race)
        best, riders = results[0], len(results)
        times = [result.time for result in results if result.time is not None]
        self.counts.update(("time", time) for time in times)
        ratios = {
            "mean_time": (sum(times), len(times)),
            "winning_time": (best.time or 0, int(best.won)),
            "wall_hits": (sum(rider.wall_hits for rider in race.riders), riders),
            "wipeouts": (sum(rider.wipeouts for rider in race.riders), riders),
            "dnf_rate": (riders - len(times), riders),
            "lead_changes": (self.lead_changes, 1),
            "half_leader_wins": (
                int(best.won and best.seat == self.half_leader),
                int(self.half_leader is not None),
            ),
            **self._rivalry(race, best),
            **self._shares("gears", GEARS),
            **self._shares("efforts", EFFORTS),
            **self._shares("bands", BANDS),
            **self._shares("lanes", LANES),
            **self._cards_and_tricks(race),
        }
        by_seat = sorted(results, key=lambda result: result.seat)
        columns = [{"wall_hits": rider.wall_hits} for rider in race.riders]
        return Observation(race.round, ratios, [*map(_rider, by_seat)], self.counts, columns)

    def _rivalry(self, race: Race, best: Result) -> dict[str, Ratio]:
        riders = len(race.riders)
        first = [rider.seat for rider in race.riders if rider.crossed == 1]
        return {
            "contacts": (len(self.paid), riders),
            "contacts_paid": (sum(self.paid), len(self.paid)),
            **{f"slingshots.{it}": (self.used["slingshots", it], riders) for it in SLINGSHOTS},
            "met_face_down": (sum(self.met.values()), len(self.met)),
            "first_over_wins": (int(best.won and best.seat in first), len(first)),
        }

    def _shares(self, subject: str, choices: Iterable[object]) -> dict[str, Ratio]:
        used = {choice: self.used[subject, choice] for choice in choices}
        return {f"{subject}.{choice}": (n, sum(used.values())) for choice, n in used.items()}

    def _cards_and_tricks(self, race: Race) -> dict[str, Ratio]:
        ratios = {}
        held = Counter(card for hand in race.hands for card in hand)
        for card in race.rules.cards:
            played, discarded = self.used["cards", card], self.used["discards", card]
            drawn = played + discarded + held[card]
            ratios[f"cards.{card}"] = played, drawn
            ratios[f"discards.{card}"] = discarded, drawn
        for trick in race.rules.tricks:
            tried = self.used["tricks", trick]
            ratios[f"tricks.{trick}"] = tried, self.jumps
            ratios[f"landed.{trick}"] = tried - self.used["missed", trick], tried
        return ratios


def _rider(result: Result) -> dict[str, Ratio]:
    timed = int(result.time is not None)
    return {"mean_time": (result.time or 0, timed), "dnf_rate": (1 - timed, 1)}
