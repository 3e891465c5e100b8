"""What one race shows of how much rivals, tricks, cards and athletes matter."""

from collections import Counter
from collections.abc import Hashable

from downhill.engine.game import Event
from downhill.engine.match import AnyMatch
from downhill.games.downhill.rules import events as ev
from downhill.games.downhill.rules import steering
from downhill.games.downhill.rules.actions import Action, Contact, Step
from downhill.games.downhill.rules.hazards import hazard_at
from downhill.games.downhill.rules.ledger import standings
from downhill.games.downhill.rules.ruleset import Card
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.rules.velocity import Band, band

Counts = Counter[Hashable]

SIGNATURES = {
    "speed-demon": "moves begun at Terminal",
    "technical-specialist": "lane shifts",
    "trickster": "tricks tried",
    "endurance-line-finder": "Stamina spent",
    "reckless-charger": "hazards and rivals ridden into",
}
_STEERING = ("shift", "corner", "hairpin")
_SPENT_ON = (*_STEERING, "push", "contact")


def counts_of(match: AnyMatch) -> Counts:
    counter = _Counter(match.history[0][0])
    for entry, (before, _), (after, events) in zip(
        match.entries, match.history, match.history[1:], strict=False
    ):
        counter.decided(before, entry.seat, entry.action)
        for event in events:
            counter.see(before, after, event)
    counter.finish(match.state)
    return counter.counts


class _Counter:
    def __init__(self, race: Race) -> None:
        self.counts: Counts = Counter()
        self._athletes = [rider.athlete for rider in race.riders]
        self._hexes = [rider.hex for rider in race.riders]
        self._early_falls: Counter[int] = Counter()
        self._met: set[int] = set()
        self._roosted: dict[int, int] = {}
        """Who has roosted each rider, this round."""
        self._waiting: list[tuple[int, Card]] = []
        """Cards played this round that have had no effect yet."""

    def decided(self, race: Race, seat: int, action: Action) -> None:
        rider = race.riders[seat]
        if isinstance(action, Contact):
            self.counts.update({"contacts": 1, "contacts paid": action.pay})
        elif isinstance(action, Step):
            self._sign(seat, "lane shifts", action.way != "ahead")
            if race.move.left <= race.move.spare:
                self._took_effect(seat, "overtake")
            target = race.track.hexes[race.under(rider).steps[action.way]]
            eased = band(race.rules, rider.velocity) in (Band.MEDIUM, Band.HIGH)
            if (
                steering.turn(race.track, race.under(rider), target)
                and steering.has_apex_cut(race, rider)
                and (action.way == "ahead" or race.rules.switches.apex_cut_covers_shift)
                and (eased and not steering.on_apex_line(action.way, target))
            ):
                self._took_effect(seat, "apex-cut", copies=1)

    def see(self, before: Race, after: Race, event: Event) -> None:
        counts = self.counts
        match event:
            case ev.RoundBegan():
                self._waiting.clear()
                self._roosted.clear()
            case ev.Declared(dial=dial):
                counts.update({"dials": 1, "drafts": dial.effort == "draft"})
            case ev.MoveBegan(seat=seat):
                terminal = band(after.rules, after.riders[seat].velocity) is Band.TERMINAL
                self._sign(seat, "moves begun at Terminal", terminal)
            case ev.Moved():
                self._moved(before, after, event)
            case ev.Collided(seat=seat):
                self._sign(seat, "hazards and rivals ridden into")
            case ev.Roosted(seat=seat, rival=rival):
                self._roosted[seat] = rival
                if event.slingshot:
                    self._took_effect(rival, "roost")
            case ev.Launched():
                counts["jumps"] += 1
            case ev.Tried(seat=seat):
                counts["tricks"] += 1
                self._sign(seat, "tricks tried")
                self._took_effect(seat, "stunt")
            case ev.Changed(stat="trick_seconds"):
                counts["tricks landed"] += 1
            case ev.Changed(seat=seat, stat="stamina", by=by) if event.cause in _SPENT_ON:
                self._sign(seat, "Stamina spent", -by)
            case ev.Changed(seat=seat, stat="velocity", cause="cards"):
                self._took_effect(seat, "tuck", "pump", "power-slide")
            case ev.Rolled(seat=int(seat)) if event.cause in _STEERING:
                self._took_effect(seat, "lean")
                if seat in self._roosted:
                    self._took_effect(self._roosted[seat], "roost")
            case ev.Played(seat=seat, card=card):
                counts["drawn", card] += 1
                if card in after.rules.lookups.before_the_move:
                    self._waiting.append((seat, card))
                else:
                    counts["useful", card] += 1
            case ev.Discarded(card=card):
                counts["drawn", card] += 1
            case ev.Mishap(seat=seat, kind="wipeout" | "crash"):
                track = after.track
                early = 3 * track.hexes_left[self._hexes[seat]] > 2 * track.length
                self._early_falls[seat] += early

    def finish(self, race: Race) -> None:
        counts, results = self.counts, standings(race)
        counts["riders"] += len(results)
        counts.update(("drawn", card) for hand in race.hands for card in hand)
        for place, result in enumerate(results):
            if self._early_falls[result.seat] == 1:
                counts.update({"early falls": 1, "comebacks": place < 2})
        if (best := results[0]).won:
            counts["finishes"] += 1
            counts["first wins"] += race.riders[best.seat].crossed == 1
            counts["prizes"] += best.trick_seconds
            counts["seconds"] += best.rounds * race.rules.ledger.round

    def _moved(self, before: Race, after: Race, event: ev.Moved) -> None:
        hex = self._hexes[event.seat] = event.hex
        if event.how == "step" and hazard_at(after, hex):
            self._sign(event.seat, "hazards and rivals ridden into")
        if after.tokens.get(hex) and hex not in self._met:
            self._met.add(hex)
            self.counts.update({"tokens met": 1, "tokens met face down": hex not in before.tokens})

    def _sign(self, seat: int, signature: str, times: int = 1) -> None:
        self.counts[signature, self._athletes[seat]] += times

    def _took_effect(self, seat: int, *cards: Card, copies: int | None = None) -> None:
        for each in [it for it in self._waiting if it[0] == seat and it[1] in cards][:copies]:
            self._waiting.remove(each)
            self.counts["useful", each[1]] += 1
