"""The Trajectory deck: drawing, playing and discarding."""

from functools import lru_cache
from itertools import combinations

from downhill.engine.chance import Chance
from downhill.games.downhill.rules.actions import Play
from downhill.games.downhill.rules.events import Discarded, Played, Reshuffled
from downhill.games.downhill.rules.ruleset import Card, Ruleset, Talents
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.velocity import capped

BEFORE_THE_MOVE: frozenset[Card] = frozenset(
    ("lean", "apex-cut", "tuck", "pump", "power-slide", "stunt")
)


def hand_size(rules: Ruleset, talents: Talents) -> int:
    return rules.hand.size + talents.cards


def draw_up(race: Race, rider: Rider, chance: Chance) -> None:
    hand, size = list(race.hands[rider.seat]), hand_size(race.rules, rider.talents)
    if len(hand) >= size:
        return
    race.deck = dict(race.deck)
    while len(hand) < size:
        if not any(race.deck.values()):
            if not race.discards:
                break
            race.deck, race.discards = dict(race.discards), {}
            race.events.append(Reshuffled())
        card = chance.draw(race.deck)
        race.deck[card] -= 1
        hand.append(card)
    race.hands[rider.seat] = tuple(sorted(hand))


def holds(race: Race, rider: Rider, card: Card) -> bool:
    return card in race.hands[rider.seat]


def play_card(race: Race, rider: Rider, card: Card) -> None:
    race.hands[rider.seat] = without(race.hands[rider.seat], card)
    rider.played += (card,)
    race.events.append(Played(rider.seat, card))


def discard(race: Race, card: Card) -> None:
    race.discards = {**race.discards, card: race.discards.get(card, 0) + 1}


def without(hand: tuple[Card, ...], *cards: Card) -> tuple[Card, ...]:
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def card_refusal(race: Race, rider: Rider, card: Card) -> str | None:
    """Return why this card can't be played before the move, if it can't."""
    if card not in BEFORE_THE_MOVE:
        return f"{race.rules.cards[card].name} is played during the move."
    if race.rules.cards[card].velocity and race.on_ice(rider):
        return "Velocity is locked on ice."
    return None


def legal_plays(race: Race, rider: Rider) -> tuple[Play, ...]:
    hand = race.hands[rider.seat]
    playable = tuple([card for card in hand if not card_refusal(race, rider, card)])
    return _plays(hand, playable, race.rules.hand.plays)


@lru_cache(maxsize=4096)
def _plays(hand: tuple[Card, ...], playable: tuple[Card, ...], most: int) -> tuple[Play, ...]:
    sets = dict.fromkeys(cards for n in range(most + 1) for cards in combinations(playable, n))
    return tuple(
        Play(cards, extra)
        for cards in sets
        for extra in (None, *dict.fromkeys(without(hand, *cards)))
    )


def velocity_after(rules: Ruleset, velocity: int, cards: tuple[Card, ...]) -> int:
    """Return the Velocity once those cards are played."""
    return capped(rules, velocity + sum([rules.cards[card].velocity for card in cards]))


def play_cards(race: Race, rider: Rider, play: Play) -> None:
    for card in play.cards:
        play_card(race, rider, card)
    if play.cards:
        race.set(rider, "velocity", velocity_after(race.rules, rider.velocity, play.cards), "cards")
    if play.discard:
        race.hands[rider.seat] = without(race.hands[rider.seat], play.discard)
        discard(race, play.discard)
        race.events.append(Discarded(rider.seat, play.discard))
