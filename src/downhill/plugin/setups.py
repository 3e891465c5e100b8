"""How a game is set up from what was asked for, in a lobby or by a command or script."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple

from downhill.engine.errors import SetupError
from downhill.engine.game import SetupT
from downhill.formats.house_rules import HouseRules

Options = Mapping[str, object]
"""A lobby's choices, as JSON that is yet to be checked. They never name a file."""


class Request(NamedTuple):
    """What a command or a script asks for. Its names may be those of files."""

    seats: int
    track: str | None = None
    mode: str | None = None
    picks: Sequence[str] = ()
    """Who each seat plays as."""
    house: HouseRules | None = None
    """The edition's standard rules, with any changes. Without them, the newest edition's."""
    mode_options: Mapping[str, Any] = {}
    """The command's flags that belong to one mode, if they were given."""

    def refuse_modes(self, game: str) -> None:
        """Raise `SetupError` if this asks for anything but a plain race."""
        if (self.mode or "race") != "race" or self.mode_options:
            raise SetupError(f"{game} has one mode: race.")


@dataclass(frozen=True, kw_only=True)
class Setups(Generic[SetupT]):
    from_lobby: Callable[[int, Options, Random, Sequence[object]], SetupT]
    """Returns the set-up for so many seats, with each seat's pick, or None to have it dealt."""
    from_request: Callable[[Request, Random], SetupT]
    seat_counts: Callable[[Options], range] | None = None
    """Returns how many may play with those options, if that isn't always the game's own range."""
    implied_edition: Callable[[Request], int | None] = lambda request: None
    """Returns the edition that a request's files call for, before its `house` is known."""
