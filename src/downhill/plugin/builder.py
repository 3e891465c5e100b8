"""What the builder needs from a game: its tools, and a picture of a track after each edit.

The page keeps a track as the text of its file, and knows nothing of what is in it.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Protocol, TypeVar

from msgspec import Meta, Struct

from downhill.engine.errors import TrackError, unknown
from downhill.formats.svg import Box
from downhill.formats.text import MAX_ABOUT, MAX_NAME, printable
from downhill.plugin.tracks import TrackT

T = TypeVar("T")
Value = bool | int | float | str
Place = Annotated[int, Meta(ge=0, le=999)]
"""Of a piece in its track."""


class Brush(Struct, frozen=True):
    id: str
    name: str
    group: str
    help: str
    icon: str
    """An SVG document, which may use the sprites and whatever a sketch defines."""
    drags: bool = False
    """Whether it needs a stroke, so that a finger can't scroll while it is chosen."""


class Piece(Struct, frozen=True):
    """A sector or a tile, in the box or in a track."""

    name: str
    about: str
    picture: str
    turns: Mapping[str, str] = {}
    """The label of each way in which it can be turned."""


class Bench(Struct, frozen=True):
    """What is the same for every track of a game."""

    track_word: str
    piece_word: str
    suffix: str
    """Of the files that it saves."""
    sprites: str
    brushes: Sequence[Brush]
    box: Mapping[str, Piece]
    blank: str
    ready_made: Mapping[str, str]
    """The text of each, by name."""


class Field(Struct, frozen=True, omit_defaults=True):
    key: str
    label: str
    value: Value
    choices: Mapping[str, str] | None = None
    limits: tuple[float, float] | None = None
    """Of a number, or of a text's length."""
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


class Sketch(Struct, frozen=True, kw_only=True):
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
    """For its card on the front page."""


class _Edit(Struct, frozen=True, tag=str.lower, tag_field="do", forbid_unknown_fields=True):
    pass


class Paint(_Edit, frozen=True):
    brush: str
    cells: Annotated[tuple[str, ...], Meta(min_length=1, max_length=2000)]
    """In the order of the stroke."""


class Set(_Edit, frozen=True):
    key: str
    value: Value


class Turn(_Edit, frozen=True):
    how: str


class Add(_Edit, frozen=True):
    stock: str
    at: Place


class Swap(_Edit, frozen=True):
    stock: str


class Move(_Edit, frozen=True):
    to: Place


class Remove(_Edit, frozen=True):
    pass


Edit = Paint | Set | Turn | Add | Swap | Move | Remove


class Builder(Protocol[TrackT]):
    """Subclass it to get the default."""

    def bench(self) -> Bench: ...

    def read(self, data: bytes, source: str) -> TrackT:
        """Return a track that can be drawn, though it may have problems, or raise `TrackError`."""

    def write(self, track: TrackT, /) -> str: ...

    def edit(self, track: TrackT, piece: int, edit: Edit) -> tuple[TrackT, int]:
        """Return the new track, and which piece is then in hand."""

    def sketch(self, track: TrackT, piece: int) -> Sketch:
        """Return the track as it is shown, with that piece in hand."""

    def count_pieces(self, track: TrackT) -> int: ...

    def par(self, track: TrackT, rules: Any) -> int | None:
        """Return the seconds that good play takes, for a game that keeps time."""
        return None


def rearranged(
    pieces: Sequence[T], piece: int, edit: Add | Swap | Move | Remove, box: Mapping[str, T]
) -> tuple[tuple[T, ...], int]:
    """
    >>> rearranged("abc", 0, Move(2), {})
    (('b', 'c', 'a'), 2)
    """
    row = list(pieces)
    match edit:
        case Add(stock, at):
            piece = min(at, len(row))
            row.insert(piece, chosen("piece", stock, box))
        case Swap(stock):
            row[piece] = chosen("piece", stock, box)
        case Move(to):
            held, piece = row.pop(piece), min(to, len(row))
            row.insert(piece, held)
        case Remove():
            del row[piece]
    return tuple(row), min(piece, len(row) - 1)


def chosen(what: str, name: str, known: Mapping[str, T]) -> T:
    if name not in known:
        raise TrackError(unknown(what, name, known))
    return known[name]


def checked(edit: Set, fields: Sequence[Field]) -> Any:
    """The value, if it is one that its field offers.

    >>> checked(Set("rows", 3), [Field("rows", "Rows", 9, limits=(4, 60))])
    Traceback (most recent call last):
    downhill.engine.errors.TrackError: Rows must be a whole number from 4 to 60.
    """
    field, value = chosen("field", edit.key, {it.key: it for it in fields}), edit.value
    low, high = field.limits or (0, 0)
    if field.choices is not None:
        chosen(field.label.lower(), str(value), field.choices)
        return str(value)
    if isinstance(field.value, bool):
        return bool(value)
    if isinstance(field.value, str):
        words = " ".join(str(value).split())
        if low <= len(words) <= high and printable(words) == words:
            return words
        raise TrackError(f"{field.label} must be plain text of {low} to {high} letters.")
    kinds = (int,) if field.step == 1 else (int, float)
    if isinstance(value, str) or type(value) not in kinds or not low <= value <= high:
        whole = "whole " * (field.step == 1)
        raise TrackError(f"{field.label} must be a {whole}number from {low:,} to {high:,}.")
    return value


def heading_fields(name: str, about: str) -> list[Field]:
    return [
        Field("name", "Name", name, limits=(1, MAX_NAME)),
        Field("about", "About", about, limits=(0, MAX_ABOUT)),
    ]


def toggled(marked: Sequence[T], stroke: Sequence[T]) -> list[T]:
    """A stroke marks its cells, or clears them if all were marked.

    >>> toggled("ab", "bc"), toggled("ab", "b")
    (['a', 'b', 'c'], ['a'])
    """
    if set(stroke) <= set(marked):
        return [each for each in marked if each not in stroke]
    return list(dict.fromkeys([*marked, *stroke]))
