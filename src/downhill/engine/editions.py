"""Editions of a game, as players know them: each has its own numbers, logic and rulebook."""

from collections.abc import Collection

from downhill.engine.errors import SetupError

_ORDINALS = "first", "second", "third", "fourth", "fifth"


def edition_of(rules: object) -> int:
    """Return a ruleset's `edition`. In a game that has only one, it needn't have the attribute."""
    return getattr(rules, "edition", 1)


def edition_name(edition: int) -> str:
    """Return an edition in words.

    >>> edition_name(2)
    'second edition'
    """
    return f"{_ORDINALS[edition - 1]} edition"


def choose_edition(asked: object, editions: Collection[int]) -> int:
    """Return the edition that was asked for, or for None the newest, or raise `SetupError`.

    >>> choose_edition(3, [1, 2])
    Traceback (most recent call last):
    downhill.engine.errors.SetupError: Unknown edition 3. Choose from: 1, 2.
    """
    if asked is None:
        return max(editions)
    if type(asked) is not int or asked not in editions:
        known = ", ".join(map(str, editions))
        raise SetupError(f"Unknown edition {asked!r:.40}. Choose from: {known}.")
    return asked
