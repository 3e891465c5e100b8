"""What cards are worth, in seconds, beyond what the timetable expects of an average hand."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules.actions import Play
from downhill.games.downhill.rules.cards import without
from downhill.games.downhill.rules.jumps import launches
from downhill.games.downhill.rules.ruleset import Card
from downhill.games.downhill.rules.state import Race, Rider

FRESH_CARD = 0.8
"""What an unseen card is worth, since every card that goes is replaced by one."""
_NEXT_ROUNDS = 16


class Ahead(NamedTuple):
    """Steps to the nearest of each, or 99."""

    corner: int
    ramp: int
    hazard: int


@lru_cache(maxsize=8192)
def ahead_of(track: Track, hex: int) -> Ahead:
    here = track.hexes[hex]
    nearest = dict.fromkeys(Ahead._fields, 99)
    front = {hex}
    for steps in range(1, _NEXT_ROUNDS + 1):
        front = {to for at in front for to in track.hexes[at].steps.values()}
        for each in (track.hexes[index] for index in front):
            found = {
                "corner": each.corner not in (None, here.corner),
                "ramp": "ramp" in each.spot,
                "hazard": bool(each.spot) and "ramp" not in each.spot,
            }
            nearest |= {kind: min(nearest[kind], steps) for kind, seen in found.items() if seen}
    return Ahead(**nearest)


def hand_worth(race: Race, rider: Rider, hand: Sequence[Card]) -> float:
    """Return the seconds saved by going into the next round with these cards, not fresh ones."""
    ahead = ahead_of(race.track, rider.hex)
    total, last = 0.0, ""
    for card in hand:
        worth = _worth(card, rider, ahead)
        total += (worth * (0.8 if card == "line" else 0.5) if card == last else worth) - FRESH_CARD
        last = card
    return total * min(race.track.hexes_left[rider.hex] / 10, 1)


def _worth(card: Card, rider: Rider, ahead: Ahead) -> float:
    match card:
        case "line":
            return 1.3 if rider.stamina < 5 else 1.0
        case "stunt":
            return 1.1 if ahead.ramp <= _NEXT_ROUNDS else 0.3
        case "bunny-hop":
            return 1.1 if ahead.hazard <= _NEXT_ROUNDS else 0.5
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
        elif effect.control and fast:
            gain = effect.control * (0.7 if ahead.corner <= velocity else 0.3)
        total += gain / 2 if card == last else gain
        last = card
    return total


def with_discard(race: Race, rider: Rider, play: Play) -> Play:
    """Return the same play, discarding whichever card a fresh one would most improve on."""
    rest = without(race.hands[rider.seat], *play.cards)
    choices: list[Card | None] = [None, *dict.fromkeys(rest)]
    best = max(choices, key=lambda c: hand_worth(race, rider, without(rest, c) if c else rest))
    return Play(play.cards, best)
