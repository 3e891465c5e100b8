"""What the public routes accept."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue, StringConstraints

from downhill.server.keys import MOST_SECRETS
from downhill.server.lobby import LONGEST_NAME
from downhill.server.sheet import Settings

# No control characters, nor those that turn the text around them back to front.
_PLAIN = r"^[^\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]*$"
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME, pattern=_PLAIN),
]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
Word = Annotated[str, StringConstraints(max_length=80)]
Pick = Word | dict[Word, JsonValue]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class NewSettings(Body):
    hints: bool = False
    """Whether people may ask the coach."""
    clock: int | None = Field(default=None, ge=1, le=30 * 24 * 60 * 60)
    """Seconds for each decision, before a bot takes the seat."""
    away: int | None = Field(default=None, ge=1, le=60 * 60)
    """Seconds that a seat may have no socket, before a bot takes it."""

    def agreed(self) -> Settings:
        return Settings(self.hints, self.clock, self.away)


class NewPlayer(Body):
    name: Name
    bot: Word | None = None
    pick: Pick | None = None
    """The seat's athlete: an id, or a build. Without one, it is dealt."""


class NewTable(Body):
    game: Word = "downhill"
    players: list[NewPlayer] = Field([], max_length=MOST_SECRETS - 1)
    options: dict[str, JsonValue] = {}
    """The game's own: its track and house rules."""
    settings: NewSettings = NewSettings()
    start: bool = False
    """Skip the lobby."""


class NewTerms(Body):
    options: dict[str, JsonValue] | None = None
    settings: NewSettings | None = None


class SeatChange(Body):
    name: Name | None = None
    pick: Pick | None = None
    """Null has it dealt."""
    ready: bool | None = None
    terms: int | None = None
    """The table's `terms` as you last saw them."""
    away: bool | None = None
    """True hands the seat to a bot, and false takes it back."""
    gone: Literal[True] | None = None
    """Gives the seat up for good: its secret stops working, and a rematch leaves it out."""
    standing: dict[Word, Word] | None = None


class Answer(Body):
    decision: Word
    action: JsonValue


class Rulings(Body):
    after: int
    """How many rulings the game has had so far."""
    rulings: list[JsonValue] = Field(min_length=1, max_length=32)


class NewLine(Body):
    text: Text
    seat: int | None = None
    name: Name | None = None
    """A spectator's."""


class Bookmark(Body):
    id: Word
    secrets: list[Word] = Field([], max_length=MOST_SECRETS)


class Bookmarks(Body):
    tables: list[Bookmark] = Field(max_length=100)
