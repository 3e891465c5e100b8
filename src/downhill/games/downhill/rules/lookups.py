"""A ruleset's cards and hazards, sorted once by what they do, since every step asks."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from downhill.games.downhill.mountain.blueprint import HAZARDS, Hazard, Token
from downhill.games.downhill.rules.vocabulary import MOMENTS

if TYPE_CHECKING:
    from downhill.games.downhill.rules.ruleset import CardRules, Surface


class Lookups:
    """It is hashed by identity, so it may stand for its ruleset's content in a cache's key."""

    def __init__(self, cards: Mapping[str, "CardRules"], hazards: Mapping[Hazard, "Surface"]):
        self.cards = cards
        self.played_at = {
            moment: frozenset(id for id, card in cards.items() if card.when == moment)
            for moment in MOMENTS
        }
        self.before_the_move = self.played_at["before-move"]
        self.apex = frozenset(id for id, card in cards.items() if card.apex)
        self.gauged = frozenset(id for id, card in cards.items() if card.gauges)
        """The cards that change their player's Stamina, Integrity, Adrenaline or Heat."""
        self.locking = frozenset(id for id, hazard in hazards.items() if hazard.locks)
        self.hazards = tuple(dict.fromkeys([*(it for it in HAZARDS if it in hazards), *hazards]))
        """In the bag's order, which a seed's draws depend on."""
        self._spots = {id: hazard.spots for id, hazard in hazards.items()}
        self._on: dict[tuple[Token, ...], tuple[Hazard, ...]] = {}

    def hazards_on(self, spot: tuple[Token, ...]) -> tuple[Hazard, ...]:
        """Return the hazards that may lie on a spot of those kinds."""
        if spot not in self._on:
            found = (id for kind in spot for id in self.hazards if kind in self._spots[id])
            self._on[spot] = tuple(dict.fromkeys(found))
        return self._on[spot]
