"""What the builder needs from a game: its tools, and a picture of a track after each edit.

The page keeps a track as the text of its file, and knows nothing of what is in it.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Protocol

from msgspec import Meta, Struct

from downhill.formats.svg import Box
from downhill.plugin.tracks import TrackT

Value = bool | int | float | str
PieceIndex = Annotated[int, Meta(ge=0, le=999)]


class Brush(Struct, frozen=True):
    id: str
    name: str
    group: str
    help: str
    icon: str
    """An SVG document, which may use the sprites and whatever a preview's picture defines."""
    drags: bool = False
    """Whether it needs a stroke, so that a finger can't scroll while it is chosen."""


class Piece(Struct, frozen=True):
    """A sector or a tile, in the box or in a track."""

    name: str
    about: str
    picture: str
    turns: Mapping[str, str] = {}
    """The label of each way in which it can be turned."""


class Toolbox(Struct, frozen=True):
    """The brushes, pieces and starting tracks that the builder offers for a game."""

    track_word: str
    piece_word: str
    suffix: str
    """The suffix of the files that it saves."""
    sprites: str
    brushes: Sequence[Brush]
    box: Mapping[str, Piece]
    blank: str
    ready_made: Mapping[str, str]
    """Each built-in track's file, by the track's name."""


class Field(Struct, frozen=True, omit_defaults=True):
    key: str
    label: str
    value: Value
    choices: Mapping[str, str] | None = None
    limits: tuple[float, float] | None = None
    """The least and most that a number, or a text's length, may be."""
    step: float = 1


class Cell(Struct, frozen=True):
    name: str
    label: str
    """What is on it, in words."""
    outline: Sequence[tuple[float, float]]


class Problem(Struct, frozen=True):
    message: str
    piece: int | None = None
    cells: Sequence[str] = ()


class Preview(Struct, frozen=True, kw_only=True):
    """A track as the builder shows it, with one of its pieces in hand."""

    name: str
    facts: str
    picture: str
    focus: Box
    """The part of the picture to have in sight."""
    cells: Sequence[Cell]
    fields: Sequence[Field]
    pieces: Sequence[Piece] = ()
    piece_fields: Sequence[Field] = ()
    held: Sequence[tuple[float, float]] = ()
    """The outline of the piece in hand, where the picture shows others too."""
    problems: Sequence[Problem] = ()
    thumbnail: str = ""
    """An SVG for the track's card on the front page."""


class _Edit(Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    pass


class Paint(_Edit, frozen=True, tag="paint"):
    brush: str
    cells: Annotated[tuple[str, ...], Meta(min_length=1, max_length=2000)]
    """In the order of the stroke."""


class SetField(_Edit, frozen=True, tag="set"):
    key: str
    value: Value


class TurnPiece(_Edit, frozen=True, tag="turn"):
    how: str


class AddPiece(_Edit, frozen=True, tag="add"):
    stock: str
    at: PieceIndex


class SwapPiece(_Edit, frozen=True, tag="swap"):
    stock: str


class MovePiece(_Edit, frozen=True, tag="move"):
    to: PieceIndex


class RemovePiece(_Edit, frozen=True, tag="remove"):
    pass


Edit = Paint | SetField | TurnPiece | AddPiece | SwapPiece | MovePiece | RemovePiece


class Builder(Protocol[TrackT]):
    """Subclass it to get the default `par`."""

    def toolbox(self) -> Toolbox: ...

    def read(self, data: bytes, source: str) -> TrackT:
        """Return a track that can be drawn, though it may have problems, or raise `TrackError`."""

    def write(self, track: TrackT, /) -> str: ...

    def edit(self, track: TrackT, piece: int, edit: Edit) -> tuple[TrackT, int]:
        """Return the new track, and which piece is then in hand."""

    def preview(self, track: TrackT, piece: int) -> Preview:
        """Return the track as it is shown, with that piece in hand."""

    def count_pieces(self, track: TrackT) -> int: ...

    def par(self, track: TrackT, rules: Any) -> int | None:
        """Return the seconds that good play takes, for a game that keeps time."""
        return None
