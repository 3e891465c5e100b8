"""Which cards may be played before the move, and why the others may not."""

from collections import Counter
from functools import lru_cache
from itertools import combinations

from downhill.games.downhill.mountain.ahead import ahead_of
from downhill.games.downhill.rules.actions import Play
from downhill.games.downhill.rules.cards import (
    BEFORE_THE_MOVE,
    slingshot_after,
    velocity_after,
    without,
)
from downhill.games.downhill.rules.drafting import just_ahead, just_behind
from downhill.games.downhill.rules.jumps import launches
from downhill.games.downhill.rules.ruleset import Card
from downhill.games.downhill.rules.stamina import can_spend
from downhill.games.downhill.rules.state import Race, Rider

Cards = tuple[Card, ...]


def legal_plays(race: Race, rider: Rider) -> tuple[Play, ...]:
    hand = race.hands[rider.seat]
    playable = tuple([card for card in hand if not _out_of_place(race, rider, card)])
    sets = _sets(playable, race.rules.hand.plays)
    if playable and race.rules.switches.cards_need_effect:
        sets = tuple([cards for cards in sets if not (cards and _wasted(race, rider, cards))])
    return _plays(hand, sets)


def play_refusal(race: Race, rider: Rider, play: Play) -> str | None:
    if len(play.cards) > race.rules.hand.plays:
        return f"At most {race.rules.hand.plays} cards may be played before the move."
    named = Counter([*play.cards, play.discard] if play.discard else play.cards)
    if missing := named - Counter(race.hands[rider.seat]):
        return f"The hand is short of: {', '.join(missing)}."
    return _refusal(race, rider, play.cards)


def card_refusal(race: Race, rider: Rider, card: Card) -> str | None:
    """Return why this card can't be played before the move, alone or with others, if it can't."""
    if any(card in play.cards for play in legal_plays(race, rider)):
        return None
    return _refusal(race, rider, (card,))


@lru_cache(maxsize=1024)
def _sets(playable: Cards, most: int) -> tuple[Cards, ...]:
    return tuple(dict.fromkeys(it for n in range(most + 1) for it in combinations(playable, n)))


@lru_cache(maxsize=8192)
def _plays(hand: Cards, sets: tuple[Cards, ...]) -> tuple[Play, ...]:
    return tuple(
        Play(cards, extra)
        for cards in sets
        for extra in (None, *dict.fromkeys(without(hand, *cards)))
    )


def _refusal(race: Race, rider: Rider, cards: Cards) -> str | None:
    reason = next(filter(None, (_out_of_place(race, rider, card) for card in cards)), None)
    if reason or not race.rules.switches.cards_need_effect:
        return reason
    return _wasted(race, rider, cards)


def _out_of_place(race: Race, rider: Rider, card: Card) -> str | None:
    if card not in BEFORE_THE_MOVE:
        return f"{race.rules.cards[card].name} is played during the move."
    if race.rules.cards[card].velocity and race.on_ice(rider):
        return "Velocity is locked on ice."
    return None


def _wasted(race: Race, rider: Rider, cards: Cards) -> str | None:
    """Return why one of these cards could do nothing this round, if that is so."""
    rules, ahead = race.rules, ahead_of(race.track, rider.hex)
    velocity = velocity_after(rules, rider.velocity, cards)
    reach = velocity + slingshot_after(rules, rider, cards)
    for card in cards:
        effect = rules.cards[card]
        if effect.velocity:
            alone = velocity_after(rules, rider.velocity, without(cards, card))
            if velocity == alone:
                return f"{effect.name} wouldn't change your Velocity."
            if velocity == rider.velocity:
                return "Those cards would cancel each other out."
        elif effect.control:
            can_pay = can_spend(rider, rules.steering.strain_stamina)
            may_gain = ahead.slope < reach or (ahead.ramp < reach and launches(rules, velocity))
            if velocity < rules.steering.high and can_pay and not may_gain:
                return "You are too slow for a Control check this round."
        elif effect.trick:
            if ahead.ramp > reach:
                return "There is no ramp within this move."
        elif cards.count(card) > 1:
            return f"A second {effect.name} would add nothing."
        elif effect.slingshot:
            if rider.slingshot >= effect.slingshot:
                return "You have the slingshot already."
            if not just_ahead(race, rider):
                return f"No rival is within {rules.draft.reach} hexes ahead."
        elif effect.roost:
            if not just_behind(race, rider):
                return f"No rival is within {rules.draft.reach} hexes behind."
        elif card == "apex-cut" and rider.talents.always_apex:
            return "Every corner is Green to you already."
        elif card == "apex-cut" and ahead.corner > reach:
            return "There is no corner within this move."
    return None
