"""Which cards may be played before the move, and why the others may not."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import combinations

from downhill.games.downhill.mountain.ahead import ahead_of
from downhill.games.downhill.rules.actions import Play
from downhill.games.downhill.rules.cards import (
    rival_after,
    slingshot_after,
    velocity_after,
    without,
)
from downhill.games.downhill.rules.drafting import just_ahead, just_behind
from downhill.games.downhill.rules.gauges import gauge_after, unaffordable
from downhill.games.downhill.rules.jumps import launches, most_free_air
from downhill.games.downhill.rules.ruleset import Card
from downhill.games.downhill.rules.stamina import can_spend
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.vocabulary import GAUGES, Gauge

Cards = tuple[Card, ...]


def legal_plays(race: Race, rider: Rider) -> tuple[Play, ...]:
    hand, lookups = race.hands[rider.seat], race.rules.lookups
    playable = tuple([card for card in hand if card in lookups.before_the_move])
    if not playable:
        return _with_each_discard(hand, ())
    if race.on_ice(rider):
        playable = tuple([card for card in playable if not _out_of_place(race, rider, card)])
    sets = _sets(playable, race.rules.hand.plays)
    if not lookups.gauged.isdisjoint(playable):
        sets = tuple([cards for cards in sets if not _too_dear(race, rider, cards)])
    if race.rules.switches.cards_need_effect:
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
    return tuple([play for cards in sets for play in _with_each_discard(hand, cards)])


@lru_cache(maxsize=16384)
def _with_each_discard(hand: Cards, cards: Cards) -> tuple[Play, ...]:
    return tuple([_play(cards, extra) for extra in (None, *dict.fromkeys(without(hand, *cards)))])


_play = lru_cache(maxsize=4096)(Play)


def _refusal(race: Race, rider: Rider, cards: Cards) -> str | None:
    reason = next(filter(None, (_out_of_place(race, rider, card) for card in cards)), None)
    reason = reason or _too_dear(race, rider, cards)
    if reason or not race.rules.switches.cards_need_effect:
        return reason
    return _wasted(race, rider, cards)


def _out_of_place(race: Race, rider: Rider, card: Card) -> str | None:
    effect = race.rules.cards[card]
    if effect.when != "before-move":
        return f"{effect.name} is played during the move."
    if effect.velocity and race.on_ice(rider):
        return f"Velocity is locked on {race.locked_by(rider)}."
    return None


def _too_dear(race: Race, rider: Rider, cards: Cards) -> str | None:
    gauge = unaffordable(race.rules, rider, cards)
    if gauge == "heat":
        return "Your brakes can't stand that much Heat."
    return f"You can't spare that much {gauge.title()}." if gauge else None


def _wasted(race: Race, rider: Rider, cards: Cards) -> str | None:
    """Return why one of these cards could do nothing this round, if that is so."""
    for card in cards:
        first = None
        for use in race.rules.cards[card].uses:
            if (reason := _WHY_IDLE[use](race, rider, cards, card)) is None:
                break
            first = first or reason
        else:
            if first:
                return first
    return None


def _velocity(race: Race, rider: Rider, cards: Cards, card: Card) -> str | None:
    rules = race.rules
    velocity = velocity_after(rules, rider.velocity, cards)
    if velocity == velocity_after(rules, rider.velocity - rules.cards[card].velocity, cards):
        return f"{rules.cards[card].name} wouldn't change your Velocity."
    return "Those cards would cancel each other out." if velocity == rider.velocity else None


def _control(race: Race, rider: Rider, cards: Cards, card: Card) -> str | None:
    if repeat := _repeated(race, cards, card):
        return repeat
    rules = race.rules
    velocity = velocity_after(rules, rider.velocity, cards)
    if velocity >= rules.steering.high or not can_spend(rider, rules.steering.strain_stamina):
        return None
    ahead, reach = ahead_of(race.track, rider.hex), velocity + slingshot_after(rules, rider, cards)
    may_gain = ahead.slope < reach or (ahead.ramp < reach and launches(rules, velocity))
    return None if may_gain else "You are too slow for a Control check this round."


def _trick(race: Race, rider: Rider, cards: Cards, card: Card) -> str | None:
    too_far = ahead_of(race.track, rider.hex).ramp > _reach(race, rider, cards)
    return "There is no ramp within this move." if too_far else None


def _slingshot(race: Race, rider: Rider, cards: Cards, card: Card) -> str | None:
    if repeat := _repeated(race, cards, card):
        return repeat
    if rider.slingshot >= race.rules.cards[card].slingshot:
        return "You have the slingshot already."
    return None if just_ahead(race, rider) else _nobody(race, "ahead")


def _roost(race: Race, rider: Rider, cards: Cards, card: Card) -> str | None:
    if repeat := _repeated(race, cards, card):
        return repeat
    return None if just_behind(race, rider) else _nobody(race, "behind")


def _apex(race: Race, rider: Rider, cards: Cards, card: Card) -> str | None:
    if repeat := _repeated(race, cards, card):
        return repeat
    if rider.talents.always_apex:
        return "Every corner is Green to you already."
    ahead, reach = ahead_of(race.track, rider.hex), _reach(race, rider, cards)
    too_far = ahead.corner > reach + most_free_air(race.rules) * (ahead.ramp < reach)
    return "There is no corner within this move." if too_far else None


def _gauge(gauge: Gauge, race: Race, rider: Rider, cards: Cards, card: Card) -> str | None:
    change = race.rules.cards[card].gauges[gauge]
    if gauge_after(race.rules, rider, gauge, change) != getattr(rider, gauge):
        return None
    return "Your brakes are cold." if gauge == "heat" else f"Your {gauge.title()} is full."


def _rivals(side: str, race: Race, rider: Rider, cards: Cards, card: Card) -> str | None:
    if not (rivals := (just_ahead if side == "ahead" else just_behind)(race, rider)):
        return _nobody(race, side)
    effect = getattr(race.rules.cards[card], side)
    changes = any(rival_after(race, rival, effect) for rival in rivals)
    return None if changes else f"It would change nothing for the rivals {side}."


def _reach(race: Race, rider: Rider, cards: Cards) -> int:
    velocity = velocity_after(race.rules, rider.velocity, cards)
    return velocity + slingshot_after(race.rules, rider, cards)


def _repeated(race: Race, cards: Cards, card: Card) -> str | None:
    if cards.count(card) == 1:
        return None
    return f"You can play only one {race.rules.cards[card].name} a round."


def _nobody(race: Race, side: str) -> str:
    return f"No rival is within {race.rules.draft.reach} hexes {side}."


_WHY_IDLE: dict[str, Callable[[Race, Rider, Cards, Card], str | None]] = {
    "velocity": _velocity,
    "control": _control,
    "trick": _trick,
    "slingshot": _slingshot,
    "roost": _roost,
    "apex": _apex,
    **{gauge: partial(_gauge, gauge) for gauge in GAUGES},
    **{side: partial(_rivals, side) for side in ("ahead", "behind")},
}
"""For each of a card's uses, what says why it would do nothing among those cards, if so."""
