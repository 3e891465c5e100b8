"""What an organiser chooses for a competition, and the limits of each choice."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field

from downhill.engine.errors import SetupError
from downhill.server.players.limits import DAY
from downhill.server.tables.config import Settings

FEWEST_ENTRANTS = 4
MOST_ENTRANTS = 200
MOST_ROUNDS = 30
USUAL_ROUNDS = 3

Format = Literal["league", "knockout"]
Opening = Literal["by-hand", "when-done", "at-deadline"]
Rounds = Annotated[int, Field(ge=1, le=MOST_ROUNDS)]
Period = Annotated[int, Field(ge=60, le=60 * DAY)]
Moment = Annotated[float, Field(ge=0, le=2**32)]
Points = Annotated[int, Field(ge=0, le=1000)]


@dataclass(frozen=True, kw_only=True)
class Terms:
    __pydantic_config__ = ConfigDict(extra="forbid")

    rounds: Rounds | None = None
    """Without it, a league has the usual number, and a knockout about halves its field in each."""
    table_size: Annotated[int, Field(ge=2, le=12)] = 5
    programme: Annotated[
        tuple[dict[str, Any], ...], Field(min_length=1, max_length=MOST_ROUNDS)
    ] = ({},)
    """The game's options for each round. A shorter list repeats."""
    settings: Settings = field(default_factory=Settings)
    points: Annotated[tuple[Points, ...], Field(min_length=1, max_length=12)] = (10, 7, 5, 3, 2, 1)
    """For each place at a table, in a league."""
    dropped: Annotated[int, Field(ge=0, lt=MOST_ROUNDS)] = 0
    """How many of each entrant's worst rounds don't count."""
    deadline: Period | None = None
    """Seconds from a round's opening until bots finish for whoever is missing."""
    start_within: Period | None = None
    """Seconds until its tables start without them. Half the deadline, unless given."""
    opens: Opening = "by-hand"
    """When each round after the first does."""
    begins: Moment | None = None
    """When the first round opens, if the organiser hasn't opened it."""
    open_entry: bool = False
    """Whether anyone with the link may enter, besides those who are listed."""
    cardboard: bool = False
    """Whether the races are played away from the server, and their results typed in."""

    def options(self, round: int) -> dict[str, Any]:
        """Return the game's options for a round, counted from 1."""
        return self.programme[(round - 1) % len(self.programme)]

    def check(self) -> None:
        """Raise `SetupError` if the choices contradict each other."""
        for place, (better, worse) in enumerate(pairwise(self.points), start=1):
            if worse > better:
                raise SetupError(f"Place {place + 1} would score more than place {place}.")
        if self.dropped >= (rounds := self.rounds or USUAL_ROUNDS):
            raise SetupError(f"Dropping {self.dropped} of {rounds} rounds leaves none to count.")
        if self.start_within and self.start_within >= (self.deadline or 0):
            raise SetupError("A time by which tables start needs a deadline that is later.")
        if self.opens == "at-deadline" and not self.deadline:
            raise SetupError("Rounds can't open at the deadline when there is none.")
        if self.settings.listed:
            raise SetupError("A competition's tables have no open seats, so they can't be listed.")
