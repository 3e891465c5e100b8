"""What cards do to Stamina, Integrity, Adrenaline and Heat, and whether a rider can pay."""

from collections import Counter
from collections.abc import Iterable, Mapping

from downhill.games.downhill.rules.ruleset import Card, Ruleset
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.vocabulary import Gauge


def gauge_after(rules: Ruleset, rider: Rider, gauge: Gauge, change: int) -> int:
    """Return a gauge after a card's change, which never retires a rider or overheats the brakes."""
    least = 1 if gauge in ("stamina", "integrity") else 0
    is_heat = gauge == "heat"
    most: int = rules.tolerance(rider.talents) if is_heat else getattr(rules.dashboard, gauge)
    now: int = getattr(rider, gauge)
    return max(min(now + change, most), least)


def gauges_after(rules: Ruleset, rider: Rider, cards: Iterable[Card]) -> dict[Gauge, int]:
    """Return each gauge that those cards name, as it reads once they are played together."""
    changes = _total(rules.cards[card].gauges for card in cards)
    return {gauge: gauge_after(rules, rider, gauge, by) for gauge, by in changes.items()}


def unaffordable(rules: Ruleset, rider: Rider, cards: Iterable[Card]) -> Gauge | None:
    """Return the gauge that can't bear what those cards cost together, if any."""
    for gauge, cost in _total(rules.cards[card].costs for card in cards).items():
        if gauge_after(rules, rider, gauge, cost) != getattr(rider, gauge) + cost:
            return gauge
    return None


def change_gauges(race: Race, rider: Rider, cards: Iterable[Card]) -> None:
    for gauge, value in gauges_after(race.rules, rider, cards).items():
        if gauge == "integrity" and value < rider.integrity:
            rider.clean = False
        race.set(rider, gauge, value, "cards")


def _total(changes: Iterable[Mapping[Gauge, int]]) -> Counter[Gauge]:
    total = Counter[Gauge]()
    for each in changes:
        total.update(each)
    return total
