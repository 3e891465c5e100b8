"""The Trajectory deck: drawing, playing and discarding."""

from downhill.engine.chance import Chance
from downhill.games.downhill.rules.actions import Play
from downhill.games.downhill.rules.drafting import just_ahead, just_behind, roost, sling
from downhill.games.downhill.rules.events import Discarded, Played, Reshuffled, Stat
from downhill.games.downhill.rules.gauges import change_gauges, gauge_after, unaffordable
from downhill.games.downhill.rules.ruleset import Card, OnRivals, Ruleset, Talents
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.velocity import capped
from downhill.games.downhill.rules.vocabulary import Moment


def hand_size(rules: Ruleset, talents: Talents) -> int:
    return rules.hand.size + talents.cards


def draw_up(race: Race, rider: Rider, chance: Chance) -> None:
    size = hand_size(race.rules, rider.talents)
    if len(race.hands[rider.seat]) >= size:
        return
    hand, race.deck = [*race.hands[rider.seat]], race.deck.copy()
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


def card_for(race: Race, rider: Rider, moment: Moment) -> Card | None:
    """Return the card that the rider would play at that moment: the first that they can pay for."""
    lookups = race.rules.lookups
    fitting = lookups.played_at[moment]
    for card in race.hands[rider.seat]:
        if card in fitting and not (
            card in lookups.gauged and unaffordable(race.rules, rider, (card,))
        ):
            return card
    return None


def none_for(race: Race, rider: Rider, moment: Moment) -> str:
    """Return why the rider has no `card_for` that moment."""
    cards = race.rules.cards
    for card in race.hands[rider.seat]:
        if cards[card].when == moment:
            return f"You can't pay for {cards[card].name}."
    names = " or ".join(card.name for card in cards.values() if card.when == moment)
    return f"There is no {names} in hand." if names else "These rules have no card for that."


def play_at(race: Race, rider: Rider, moment: Moment) -> None:
    """Play the rider's `card_for` that moment of the move."""
    card = card_for(race, rider, moment)
    assert card is not None
    play_card(race, rider, card)


def play_card(race: Race, rider: Rider, card: Card) -> None:
    _lay_down(race, rider, card)
    if card in race.rules.lookups.gauged:
        change_gauges(race, rider, (card,))


def discard(race: Race, card: Card) -> None:
    race.discards = discards = race.discards.copy()
    discards[card] = discards.get(card, 0) + 1


def without(hand: tuple[Card, ...], *cards: Card) -> tuple[Card, ...]:
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def velocity_after(rules: Ruleset, velocity: int, cards: tuple[Card, ...]) -> int:
    """Return the Velocity once those cards are played."""
    for card in cards:
        velocity += rules.cards[card].velocity
    return capped(rules, velocity)


def slingshot_after(rules: Ruleset, rider: Rider, cards: tuple[Card, ...]) -> int:
    """Return the rider's slingshot once those cards are played, with a rival just ahead."""
    longest = rider.slingshot
    for card in cards:
        if rules.cards[card].slingshot > longest:
            longest = rules.cards[card].slingshot
    return longest


def play_cards(race: Race, rider: Rider, play: Play) -> None:
    for card in play.cards:
        _lay_down(race, rider, card)
        effect = race.rules.cards[card]
        if effect.slingshot and (rivals := just_ahead(race, rider)):
            sling(race, rider, effect.slingshot, "cards", rivals[0])
        if effect.roost:
            roost(race, rider, effect.roost)
        if "ahead" in effect.uses:
            _act_on(race, just_ahead(race, rider), effect.ahead)
        if "behind" in effect.uses:
            _act_on(race, just_behind(race, rider), effect.behind)
    if play.cards:
        race.set(rider, "velocity", velocity_after(race.rules, rider.velocity, play.cards), "cards")
        if race.rules.lookups.gauged:
            change_gauges(race, rider, play.cards)
    if play.discard:
        race.hands[rider.seat] = without(race.hands[rider.seat], play.discard)
        discard(race, play.discard)
        race.events.append(Discarded(rider.seat, play.discard))


def touched_by(race: Race, rider: Rider, card: Card) -> list[Rider]:
    """Return the rivals that the card would act on, if it were played now."""
    effect = race.rules.cards[card]
    ahead = just_ahead(race, rider) if effect.ahead else []
    return ahead + (just_behind(race, rider) if effect.behind or effect.roost else [])


def rival_after(race: Race, rival: Rider, effect: OnRivals) -> dict[Stat, int]:
    """Return each of the rival's figures that a card would change, as it would then read."""
    rules = race.rules
    after: dict[Stat, int] = {
        "velocity": capped(rules, rival.velocity + effect.velocity * (not race.on_ice(rival))),
        "stamina": gauge_after(rules, rival, "stamina", effect.stamina),
        "adrenaline": gauge_after(rules, rival, "adrenaline", effect.adrenaline),
        "heat": gauge_after(rules, rival, "heat", effect.heat),
    }
    return {stat: value for stat, value in after.items() if value != getattr(rival, stat)}


def _act_on(race: Race, rivals: list[Rider], effect: OnRivals) -> None:
    for rival in rivals:
        for stat, value in rival_after(race, rival, effect).items():
            race.set(rival, stat, value, "cards")


def _lay_down(race: Race, rider: Rider, card: Card) -> None:
    race.hands[rider.seat] = without(race.hands[rider.seat], card)
    rider.played += (card,)
    race.events.append(Played(rider.seat, card))
