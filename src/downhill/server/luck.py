"""Where a server's dice come from: the system's generator, or for tests, a seed."""

from random import Random

from downhill.engine.chance import RandomChance


class Luck:
    """With a seed, the same actions bring the same dice at every table, across restarts too.

    >>> Luck(7).chance("entry 3").roll(4) == Luck(7).chance("entry 3").roll(4)
    True
    """

    def __init__(self, seed: int | None = None) -> None:
        self.seed = seed

    def chance(self, occasion: str) -> RandomChance:
        """Return the dice and draws for one occasion, such as a game's third action."""
        return RandomChance(self._seed_for(occasion))

    def random(self, occasion: str) -> Random:
        """Return a generator for what no record holds the dice of: a set-up, or a bot's choice."""
        return Random(self._seed_for(occasion))

    def _seed_for(self, occasion: str) -> str | None:
        return None if self.seed is None else f"{self.seed}/{occasion}"
