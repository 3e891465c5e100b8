"""What cards are worth, in seconds, beyond what the timetable expects of an average hand.

Each is valued from its effects, so a card that house rules add needs no figure of its own.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from downhill.games.downhill.mountain.ahead import ahead_of
from downhill.games.downhill.rules.actions import Play
from downhill.games.downhill.rules.cards import card_for, rival_after, without
from downhill.games.downhill.rules.drafting import just_ahead, just_behind
from downhill.games.downhill.rules.gauges import gauges_after
from downhill.games.downhill.rules.jumps import launches
from downhill.games.downhill.rules.lookups import Lookups
from downhill.games.downhill.rules.ruleset import Card, CardRules, OnRivals
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.vocabulary import Moment
from downhill.games.downhill.solver.rivals import HEX, RIVALRY

FRESH_CARD = 0.8
"""What an unseen card is worth, since every card that goes is replaced by one."""
_NEXT_ROUNDS = 16
_A_POINT = {"velocity": 1.5, "stamina": 0.8, "integrity": 0.3, "adrenaline": 0.8, "heat": -0.4}
"""The seconds that a point more of each figure saves a rider."""
_IN_HAND = 0.5
"""The share of that which counts while the card is still waiting for its moment."""
_PRICE_IN_HAND = 0.25
"""The same for its price, which is paid only when that suits the rider."""
_MOST_IN_HAND = 1.8
"""Keeping a strong card only puts its gain off, so none is worth more than a Save."""


class _Outlook(NamedTuple):
    content: Lookups
    tired: bool
    ramp_ahead: bool
    hazard_ahead: bool
    in_company: bool


def hand_worth(race: Race, rider: Rider, hand: Sequence[Card]) -> float:
    """Return the seconds saved by going into the next round with these cards, not fresh ones."""
    return _worth_of_all(tuple(hand), _outlook(race, rider)) * _share_to_come(race, rider)


def _outlook(race: Race, rider: Rider) -> _Outlook:
    ahead = ahead_of(race.track, rider.hex)
    ramp, hazard = ahead.ramp <= _NEXT_ROUNDS, ahead.hazard <= _NEXT_ROUNDS
    return _Outlook(race.rules.lookups, rider.stamina < 5, ramp, hazard, len(race.riders) > 1)


def _share_to_come(race: Race, rider: Rider) -> float:
    """Return how much of a card's worth there is still room to use."""
    hexes_left = race.track.hexes_left[rider.hex]
    return hexes_left / 10 if hexes_left < 10 else 1


@lru_cache(maxsize=8192)
def _worth_of_all(hand: tuple[Card, ...], outlook: _Outlook) -> float:
    total, last = 0.0, ""
    for id in hand:
        card = outlook.content.cards[id]
        worth, again = _worth(card, outlook), 0.8 if card.when == "strain" else 0.5
        total += (worth * again if id == last else worth) - FRESH_CARD
        last = id
    return total


def _worth(card: CardRules, outlook: _Outlook) -> float:
    """Return the worth of the card's best use, and half that of the others, less its drawbacks."""
    by_moment = {
        "strain": 1.3 if outlook.tired else 1.0,
        "hazard": 1.1 if outlook.hazard_ahead else 0.5,
        "scrub": 0.9,
        "wall": 1.8,
    }
    parts = [
        by_moment.get(card.when, 0.0),
        0.5 + 0.5 * card.velocity if card.velocity > 0 else 0.9 * (card.velocity < 0),
        1.0 if card.control > 0 else 0.5 * card.control,
        (1.1 if outlook.ramp_ahead else 0.3) * (card.trick > 0),
        0.9 * card.apex,
        *(
            _A_POINT[gauge] * change * (_PRICE_IN_HAND if gauge in card.costs else _IN_HAND)
            for gauge, change in card.gauges.items()
        ),
    ]
    if outlook.in_company:
        harm = (-RIVALRY * _boon(side) for side in (card.ahead, card.behind))
        parts += [1.6 * bool(card.slingshot), 0.9 * bool(card.roost), *harm]
    best, *others = sorted(parts, reverse=True)
    total = best + sum(part / 2 if part > 0 else part for part in others)
    return min(max(total, 0.0), _MOST_IN_HAND)


def _boon(effect: OnRivals) -> float:
    return float(sum(getattr(effect, stat) * _A_POINT[stat] for stat in effect.__struct_fields__))


def _saved(rider: Rider, after: Iterable[tuple[str, int]]) -> float:
    """Return the seconds that the rider saves if their figures come to read so."""
    return float(sum(_A_POINT[stat] * (to - getattr(rider, stat)) for stat, to in after))


def play_gain(race: Race, rider: Rider, cards: Sequence[Card], velocity: int) -> float:
    """Return a rough guess at what playing these gains this round, apart from speed and gauges."""
    ahead = ahead_of(race.track, rider.hex)
    bands = race.rules.steering
    fast = velocity >= bands.high - 1
    total, last = 0.0, ""
    for card in cards:
        effect = race.rules.cards[card]
        gain = rivals_gain(race, rider, card)
        if effect.apex and velocity >= max(ahead.corner, bands.medium):
            gain += 0.6
        if effect.trick and ahead.ramp <= velocity and launches(race.rules, velocity + 1):
            gain += 0.9 if effect.trick > 0 else -0.9
        if effect.control and fast:
            # A bonus is worth little until the check is a hard one.
            needed = (velocity - bands.high + 1) / 2 if effect.control > 0 else 1
            gain += effect.control * needed * (0.7 if ahead.corner <= velocity else 0.3)
        total += gain / 2 if card == last else gain
        last = card
    return total


def rivals_gain(race: Race, rider: Rider, card: Card) -> float:
    """Return what a card is worth now, for what it costs the rivals just ahead and just behind."""
    effect, harm = race.rules.cards[card], 0.0
    if effect.roost:
        high = race.rules.steering.high
        harm += sum(HEX * it.slingshot + (it.velocity >= high) for it in just_behind(race, rider))
    for side, near in ("ahead", just_ahead), ("behind", just_behind):
        for rival in near(race, rider) if side in effect.uses else ():
            after = rival_after(race, rival, getattr(effect, side))
            harm -= _saved(rival, after.items())
    return RIVALRY * harm


def side_gain(race: Race, rider: Rider, moment: Moment) -> float:
    """Return the seconds that the rider's card for that moment saves, by the gauges it changes."""
    if not race.rules.lookups.gauged or not (card := card_for(race, rider, moment)):
        return 0.0
    after = gauges_after(race.rules, rider, (card,))
    return _saved(rider, after.items())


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
