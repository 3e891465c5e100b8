"""Errors that are the input's fault. Each message names the cause and the place."""

from collections.abc import Iterable
from difflib import get_close_matches


class DownhillError(Exception):
    """The base of every error that bad input raises."""


class SetupError(DownhillError):
    """A game can't start this way: an unknown name, too many seats, a bad rule."""


class TrackError(SetupError):
    """A track is unknown, unreadable or can't be raced."""


class MalformedActionError(DownhillError):
    """This isn't an action of the game at all."""


class IllegalActionError(DownhillError):
    """A well-formed action that the rules don't allow now. Nothing has changed."""


class RecordError(DownhillError):
    """A saved game is damaged, altered or from a newer release."""


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Say that a name is unknown, and what would be right.

    >>> unknown("bot", "rooky", ["random", "rookie"])
    "Unknown bot 'rooky'. Did you mean 'rookie'? Choose from: random, rookie."
    """
    names = list(known)
    nearest = get_close_matches(name[:80].lower(), names, n=1)
    guess = f" Did you mean {nearest[0]!r}?" if nearest else ""
    return f"Unknown {what} {name[:80]!r}.{guess} Choose from: {', '.join(names)}."
