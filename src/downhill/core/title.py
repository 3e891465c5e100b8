"""A game in its box: the rules, plus all that the command line and the table need to offer it."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, Literal, NamedTuple, Protocol

from msgspec import Struct

from downhill.core.analyst import Analyst
from downhill.core.bots import Bot
from downhill.core.builder import Builder
from downhill.core.encoder import Encoder
from downhill.core.errors import SetupError
from downhill.core.game import AnyGame, Event
from downhill.core.house_rules import HouseRules
from downhill.core.kit import Kit
from downhill.core.match import AnyMatch

Json = Any
"""Anything that msgspec can encode."""

Tool = Callable[[bytes, str], Json]
"""Takes what a page sent, and its name if it is a file. The name is only a label."""


class Note(Struct, frozen=True, omit_defaults=True):
    """An event in words. The name of its seat, if it has one, goes before the text."""

    text: str
    seat: int | None = None
    rule: str = ""
    """The slug of the rulebook heading that explains it."""
    tone: Literal["heading", "plain", "detail", "good", "bad"] = "plain"


class BotKind(NamedTuple):
    make: Callable[[], Bot]
    about: str


class StandingChoice(NamedTuple):
    """Something that a person may answer once, for the whole game."""

    id: str
    label: str
    values: Mapping[str, str]
    """Each value's label. The first holds until another is chosen."""


class Request(NamedTuple):
    """What a command or a script asks for. Its names may be those of files."""

    seats: int
    track: str | None = None
    mode: str | None = None
    athletes: Sequence[str] = ()
    house: HouseRules | None = None
    runs: int | None = None
    ghost: Path | None = None

    def refuse_modes(self, game: str) -> None:
        """For a game that has none."""
        if (self.mode or "race") != "race" or self.runs is not None or self.ghost:
            raise SetupError(f"{game} has one mode: race.")


class Score(NamedTuple):
    """A solo game's entry on a leaderboard: the lowest time first, and then the most style."""

    leaderboard: str
    time: int
    style: int
    athlete: str


class Presenter(Protocol):
    """Turns views into what a page shows, so that neither server nor browser needs a rule."""

    def lobby(self) -> Json:
        """What can be chosen at set-up."""

    def board(self, view: Any) -> Json:
        """The parts that never change during a game."""

    def scene(self, view: Any) -> Json:
        """What everyone sees at one moment."""

    def prompt(self, view: Any) -> Json:
        """What this seat alone sees: its secrets, and its choices with their costs and odds."""

    def tell(self, event: Event, view: Any, names: Sequence[str]) -> Note | None: ...

    def obvious(self, view: Any, actions: Sequence[Any]) -> Any | None:
        """The one sensible answer, if a person needn't be asked."""

    @property
    def standing_choices(self) -> Sequence[StandingChoice]: ...

    def standing(self, view: Any, actions: Sequence[Any], choices: Mapping[str, str]) -> Any | None:
        """The answer that a person's standing choices give, if they give one."""

    def plain_view(self, view: Any) -> Json:
        """A seat's view for remote bots. Its fields are public, and stay in later releases."""

    def surprises(self, events: Sequence[Event]) -> bool:
        """Whether a plan of several actions should stop here, for a new look."""

    def reveals(self, events: Sequence[Event]) -> bool:
        """Whether something came to light that an undo couldn't hide again."""


class Coach(Protocol):
    def hint(self, view: Any) -> Json:
        """The best choice with its reason, and what the others cost."""

    def review(self, match: AnyMatch, seat: int, leg: int = 0) -> Json:
        """How that seat played a finished game, or one leg of a game that has several races."""

    def par(self, view: Any, leg: int = 0) -> float | None:
        """What good play scores on this track, in a game that keeps time."""

    def study(self, view: Any) -> None:
        """Do ahead of time any slow work that hints and bots will need for this game."""


class Title(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def game(self) -> AnyGame: ...

    @property
    def most_seats(self) -> int: ...

    @property
    def bots(self) -> Mapping[str, BotKind]:
        """The first is cheap, and stands in for the others. The builder asks for `pro`."""

    @property
    def presenter(self) -> Presenter: ...

    @property
    def coach(self) -> Coach: ...

    @property
    def analyst(self) -> Analyst: ...

    @property
    def builder(self) -> Builder: ...

    @property
    def encoder(self) -> Encoder: ...

    @property
    def view_type(self) -> type[Any]:
        """Every game's view has a `seat`, which is None for a spectator."""

    def fixed_parts(self, view: Any) -> Sequence[object]:
        """The large parts of a view that never change, which a guest bot is sent only once."""

    def gist(self, event: Event) -> Event | None:
        """The event as odds report it: without the faces of dice that nobody has rolled."""

    def rulebook(self) -> str:
        """In Markdown."""

    def tracks(self) -> Sequence[Mapping[str, Json]]:
        """The built-in tracks, each with an `id`, a `name` and any more facts."""

    def find_track(self, name: str | None, rng: Random) -> Any:
        """By built-in id or file name; for None, the default."""

    def check_track(self, path: Path) -> str:
        """A summary of a sound track file, or `TrackError` with all that is wrong."""

    def setup(self, seats: int, track: Any, rng: Random, athletes: tuple[str, ...] = ()) -> Any:
        """A standard game on that track. Unless athletes are named, they are dealt."""

    def setup_from_request(self, request: Request, rng: Random) -> Any: ...

    def setup_from_lobby(
        self, seats: int, options: Json, rng: Random, picks: Sequence[Json] = ()
    ) -> Any:
        """A game with the options that a page sent, and who each seat chose to be, if anyone.

        The options never name a file.
        """

    def kit(self, setup: Any) -> Kit:
        """That game's track and rules, to print. The rulebook is added to it."""

    def fewest_seats(self, options: Json) -> int: ...

    def most_seats_with(self, options: Json) -> int: ...

    @property
    def tools(self) -> Mapping[str, Tool]:
        """What the game's page may ask for away from any table, such as checking a file."""

    def leaderboard(self, setup: Any) -> Json | None:
        """The `id` of the one that this game competes on, and what a page says about it."""

    def score(self, match: AnyMatch) -> Score | None:
        """For a game that is over."""
