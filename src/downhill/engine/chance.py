"""The one door that all chance comes through."""

from collections.abc import Iterable, Mapping
from random import Random, SystemRandom
from typing import Protocol, TypeVar, cast

T = TypeVar("T", bound=str)

Roll = tuple[int, ...]
Luck = Roll | str
"""What came through the door once: the faces of a roll, or the thing drawn."""

_SYSTEM = SystemRandom()


class Chance(Protocol):
    """Rule code asks this for every roll and draw, and has no other source of luck."""

    def roll(self, dice: int, sides: int = 6, need: int | None = None) -> Roll:
        """Roll dice, and return their faces, highest first.

        Passing `need` promises that all that matters is whether the best face reaches it,
        which leaves the enumerator two outcomes to walk.
        """

    def draw(self, pile: Mapping[T, int]) -> T:
        """Draw blind from a pile that holds that many of each thing. The pile is not changed."""


class RandomChance:
    """Luck from a seed, or with none, from the system's generator.

    >>> RandomChance(7).roll(3) == RandomChance(7).roll(3)
    True
    """

    def __init__(self, seed: int | str | None = None) -> None:
        # The system's generator has no state to copy or pickle, so it isn't kept here.
        self._seeded = None if seed is None else Random(str(seed))

    def roll(self, dice: int, sides: int = 6, need: int | None = None) -> Roll:
        # Only random() is promised to give the same numbers in every Python version.
        random = (self._seeded or _SYSTEM).random
        if dice == 1:
            return (int(random() * sides) + 1,)
        return tuple(sorted([int(random() * sides) + 1 for _ in range(dice)], reverse=True))

    def draw(self, pile: Mapping[T, int]) -> T:
        depth = int((self._seeded or _SYSTEM).random() * sum(pile.values()))
        for thing, count in pile.items():
            depth -= count
            if depth < 0:
                return thing
        raise ValueError("The pile is empty.")


class ScriptError(ValueError):
    """Scripted luck doesn't fit what the rules asked for."""


class ScriptedChance:
    """Luck given in advance: by a record, a test or a person with real dice.

    >>> ScriptedChance([(2, 5)]).roll(2)
    (5, 2)
    """

    def __init__(self, script: Iterable[Luck]) -> None:
        self.unused = list(script)

    def roll(self, dice: int, sides: int = 6, need: int | None = None) -> Roll:
        wanted = f"a roll of {dice}d{sides}"
        faces = self._next(wanted)
        if isinstance(faces, str) or len(faces) != dice or not all(1 <= f <= sides for f in faces):
            raise ScriptError(f"the rules call for {wanted}, not {faces!r:.60}")
        return tuple(sorted(faces, reverse=True))

    def draw(self, pile: Mapping[T, int]) -> T:
        thing = cast("T", self._next("a draw"))
        if not pile.get(thing):
            raise ScriptError(f"{thing!r:.60} isn't in the pile that is drawn from")
        return thing

    def _next(self, wanted: str) -> Luck:
        if not self.unused:
            raise ScriptError(f"the rules call for {wanted}, and none is given")
        return self.unused.pop(0)


class RecordingChance:
    """Passes another source's luck on, and writes it down."""

    def __init__(self, source: Chance) -> None:
        self.source = source
        self.luck: list[Luck] = []

    def roll(self, dice: int, sides: int = 6, need: int | None = None) -> Roll:
        faces = self.source.roll(dice, sides, need)
        self.luck.append(faces)
        return faces

    def draw(self, pile: Mapping[T, int]) -> T:
        thing = self.source.draw(pile)
        self.luck.append(thing)
        return thing
