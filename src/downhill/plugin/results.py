"""What is remembered of a finished game: for histories, ratings, careers and competitions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from downhill.engine.match import AnyMatch


class Placing(NamedTuple):
    """How a seat ended, in terms that all games share."""

    seat: int
    place: int
    """From 1. Those who tie share the better one."""
    finished: bool
    time: int | None
    """In seconds, in a game that keeps time."""
    summary: str
    """A word or three to show beside the place, such as `1:42` or `Wrecked`."""


def in_order(match: AnyMatch) -> Sequence[Placing]:
    """Return a place for each row of the standings, with all the winners first."""
    return [
        Placing(row.seat, 1 if row.won else place, True, None, row.status.capitalize())
        for place, row in enumerate(match.standings, start=1)
    ]


def minutes(seconds: int) -> str:
    """Return a time as a stopwatch shows it.

    >>> minutes(102), minutes(-5)
    ('1:42', '−0:05')
    """
    return f"{'−' * (seconds < 0)}{abs(seconds) // 60}:{abs(seconds) % 60:02}"


def has_bots(match: AnyMatch) -> bool:
    return any(player.bot for player in match.players)


class Stage(NamedTuple):
    """One game to win in a career."""

    id: str
    """It is stored with each win, so it must never change."""
    name: str
    bots: Sequence[str]
    options: Mapping[str, Any]
    """A lobby's, to set it up."""


class Chapter(NamedTuple):
    """Stages to win in any order. Winning them all opens the next chapter."""

    name: str
    about: str
    rival: str
    """The bot to beat."""
    stages: Sequence[Stage]


@dataclass(frozen=True, kw_only=True)
class Results:
    title: Callable[[AnyMatch], str] = lambda match: "A race"
    placings: Callable[[AnyMatch], Sequence[Placing]] = in_order
    """Returns one for each seat of a finished game, best first."""
    anchors: Mapping[str, int] = field(default_factory=dict)
    """Each bot's rating, which never changes. A game with any other bot is unrated."""
    bot_name: Callable[[str], str] = str.capitalize
    """Returns what a record calls the bot with that id, whatever its seats were named."""
    unrated: Callable[[AnyMatch], str | None] = lambda match: None
    """Returns, as a sentence, any reason of the game's own why this one can't be rated."""
    career: Callable[[], Sequence[Chapter]] = tuple
    stage: Callable[[AnyMatch], str | None] = lambda match: None
    """Returns the id of the career's stage that the game was set up as, whoever won it."""
    competitions: bool = False
    """Whether leagues and knockouts may be held in the game."""
