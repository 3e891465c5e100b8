"""The Trajectory deck: drawing, playing and discarding."""

from downhill.engine.chance import Chance
from downhill.games.downhill.rules.actions import Play
from downhill.games.downhill.rules.drafting import just_ahead, roost, sling
from downhill.games.downhill.rules.events import Discarded, Played, Reshuffled
from downhill.games.downhill.rules.ruleset import Card, Ruleset, Talents
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.velocity import capped

BEFORE_THE_MOVE: frozenset[Card] = frozenset(
    ("lean", "apex-cut", "tuck", "pump", "power-slide", "stunt", "overtake", "roost")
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


def velocity_after(rules: Ruleset, velocity: int, cards: tuple[Card, ...]) -> int:
    """Return the Velocity once those cards are played."""
    return capped(rules, velocity + sum([rules.cards[card].velocity for card in cards]))


def slingshot_after(rules: Ruleset, rider: Rider, cards: tuple[Card, ...]) -> int:
    """Return the rider's slingshot once those cards are played, with a rival just ahead."""
    return max([rider.slingshot, *[rules.cards[card].slingshot for card in cards]])


def play_cards(race: Race, rider: Rider, play: Play) -> None:
    for card in play.cards:
        play_card(race, rider, card)
        effect = race.rules.cards[card]
        if effect.slingshot and (rivals := just_ahead(race, rider)):
            sling(race, rider, effect.slingshot, "cards", rivals[0])
        if effect.roost:
            roost(race, rider, effect.roost)
    if play.cards:
        race.set(rider, "velocity", velocity_after(race.rules, rider.velocity, play.cards), "cards")
    if play.discard:
        race.hands[rider.seat] = without(race.hands[rider.seat], play.discard)
        discard(race, play.discard)
        race.events.append(Discarded(rider.seat, play.discard))
