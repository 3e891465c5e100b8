"""What cards are worth, in seconds, beyond what the timetable expects of an average hand."""

from collections.abc import Sequence
from functools import lru_cache

from downhill.games.downhill.mountain.ahead import ahead_of
from downhill.games.downhill.rules.actions import Play
from downhill.games.downhill.rules.cards import without
from downhill.games.downhill.rules.drafting import just_behind
from downhill.games.downhill.rules.jumps import launches
from downhill.games.downhill.rules.ruleset import Card
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.solver.rivals import HEX, RIVALRY

FRESH_CARD = 0.8
"""What an unseen card is worth, since every card that goes is replaced by one."""
_NEXT_ROUNDS = 16
_FOR_COMPANY = {"overtake": 1.6, "roost": 0.9}

_Outlook = tuple[bool, bool, bool, bool]
"""Whether the rider is tired, has a ramp ahead, has a hazard ahead, and has rivals."""


def hand_worth(race: Race, rider: Rider, hand: Sequence[Card]) -> float:
    """Return the seconds saved by going into the next round with these cards, not fresh ones."""
    return _worth_of_all(tuple(hand), _outlook(race, rider)) * _share_to_come(race, rider)


def _outlook(race: Race, rider: Rider) -> _Outlook:
    ahead = ahead_of(race.track, rider.hex)
    ramp, hazard = ahead.ramp <= _NEXT_ROUNDS, ahead.hazard <= _NEXT_ROUNDS
    return rider.stamina < 5, ramp, hazard, len(race.riders) > 1


def _share_to_come(race: Race, rider: Rider) -> float:
    """Return how much of a card's worth there is still room to use."""
    hexes_left = race.track.hexes_left[rider.hex]
    return hexes_left / 10 if hexes_left < 10 else 1


@lru_cache(maxsize=8192)
def _worth_of_all(hand: tuple[Card, ...], outlook: _Outlook) -> float:
    total, last = 0.0, ""
    for card in hand:
        worth = _worth(card, *outlook)
        total += (worth * (0.8 if card == "line" else 0.5) if card == last else worth) - FRESH_CARD
        last = card
    return total


def _worth(
    card: Card, tired: bool, ramp_ahead: bool, hazard_ahead: bool, in_company: bool
) -> float:
    match card:
        case "line":
            return 1.3 if tired else 1.0
        case "stunt":
            return 1.1 if ramp_ahead else 0.3
        case "bunny-hop":
            return 1.1 if hazard_ahead else 0.5
        case "overtake" | "roost":
            return _FOR_COMPANY[card] if in_company else 0.0
        case "save":
            return 1.8
        case "anchor" | "apex-cut" | "power-slide":
            return 0.9
    return 1.0


def play_gain(race: Race, rider: Rider, cards: Sequence[Card], velocity: int) -> float:
    """Return a rough guess at what playing these gains this round, apart from their speed."""
    ahead = ahead_of(race.track, rider.hex)
    bands = race.rules.steering
    fast = velocity >= bands.high - 1
    total, last = 0.0, ""
    for card in cards:
        effect = race.rules.cards[card]
        gain = 0.0
        if card == "apex-cut" and velocity >= max(ahead.corner, bands.medium):
            gain = 0.6
        elif effect.trick and ahead.ramp <= velocity and launches(race.rules, velocity + 1):
            gain = 0.9
        elif effect.roost:
            gain = roost_gain(race, rider)
        elif effect.control and fast:
            gain = effect.control * (0.7 if ahead.corner <= velocity else 0.3)
        total += gain / 2 if card == last else gain
        last = card
    return total


def roost_gain(race: Race, rider: Rider) -> float:
    """Return what a Roost is worth now, for what it costs the rivals just behind."""
    high = race.rules.steering.high
    costs = (HEX * it.slingshot + (it.velocity >= high) for it in just_behind(race, rider))
    return RIVALRY * sum(costs)


def with_discard(race: Race, rider: Rider, play: Play) -> Play:
    """Return the same play, discarding whichever card a fresh one would most improve on."""
    rest = without(race.hands[rider.seat], *play.cards)
    outlook, share = _outlook(race, rider), _share_to_come(race, rider)
    worths = {card: _worth_of_all(kept, outlook) * share for card, kept in _discards(rest)}
    return Play(play.cards, max(worths, key=worths.__getitem__))


@lru_cache(maxsize=4096)
def _discards(hand: tuple[Card, ...]) -> list[tuple[Card | None, tuple[Card, ...]]]:
    """Return each card that might go, or none, with the hand that is left."""
    return [(None, hand), *((card, without(hand, card)) for card in dict.fromkeys(hand))]
