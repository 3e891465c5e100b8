"""How one race changes its players' ratings."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

# Unlike Plackett-Luce, it gives a gap in rating the same meaning in a field of any size.
_MODEL = BradleyTerryFull()
FIRST_POINTS = 1000
POINTS_A_MU = 28.5
"""Between settled players, a lead of 100 points then wins about 64 times in 100, as in Elo."""
_ANCHOR_SIGMA = 1.0
_SETTLED_SIGMA = _MODEL.sigma / 2


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    races: int = 0

    @property
    def points(self) -> float:
        """The rating as players see it."""
        return FIRST_POINTS + POINTS_A_MU * (self.mu - _MODEL.mu)

    @property
    def provisional(self) -> bool:
        """Whether it is still more than half as uncertain as a newcomer's."""
        return self.sigma > _SETTLED_SIGMA

    @property
    def settled(self) -> float:
        """How far it is from a newcomer's to no longer being provisional, from 0 to 1."""
        return min(max((_MODEL.sigma - self.sigma) / (_MODEL.sigma - _SETTLED_SIGMA), 0), 1)


class Finisher(NamedTuple):
    place: int
    bot: str | None = None
    player: str | None = None
    covered: bool = False
    """Whether a bot ever played for this person."""


def rate(
    field: Sequence[Finisher], ratings: Mapping[str, Rating], anchors: Mapping[str, int]
) -> dict[str, Rating]:
    """Return the new rating of each player in the field. People with no player are left out.

    >>> field = [Finisher(1, player="ann"), Finisher(2, bot="pro")]
    >>> rate(field, {}, {"pro": 1200})["ann"].points > 1000
    True
    """
    known = [it for it in field if it.player or it.bot in anchors]
    if len(known) < 2:
        return {}
    before = [
        ratings.get(it.player, Rating()) if it.player else _anchor(anchors[it.bot or ""])
        for it in known
    ]
    teams = [[_MODEL.rating(it.mu, it.sigma)] for it in before]
    rated = _MODEL.rate(teams, ranks=[it.place for it in known])
    return {
        # Handing a race to a bot is then neither a way to win it nor a way out of losing it.
        it.player: Rating(min(new.mu, old.mu) if it.covered else new.mu, new.sigma, old.races + 1)
        for it, old, [new] in zip(known, before, rated, strict=True)
        if it.player
    }


def _anchor(points: int) -> Rating:
    return Rating(_MODEL.mu + (points - FIRST_POINTS) / POINTS_A_MU, _ANCHOR_SIGMA)
