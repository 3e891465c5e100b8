"""Helpers for a game's `Builder.edit`: checking an edit, and applying the common ones."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from downhill.engine.errors import TrackError, unknown
from downhill.formats.text import MAX_ABOUT, MAX_NAME, printable
from downhill.plugin.builder import AddPiece, Field, MovePiece, RemovePiece, SetField, SwapPiece

T = TypeVar("T")


def rearranged(
    pieces: Sequence[T],
    piece: int,
    edit: AddPiece | SwapPiece | MovePiece | RemovePiece,
    box: Mapping[str, T],
) -> tuple[tuple[T, ...], int]:
    """Return the pieces after the edit, and which of them is then in hand.

    >>> rearranged("abc", 0, MovePiece(2), {})
    (('b', 'c', 'a'), 2)
    """
    row = list(pieces)
    match edit:
        case AddPiece(stock, at):
            piece = min(at, len(row))
            row.insert(piece, chosen("piece", stock, box))
        case SwapPiece(stock):
            row[piece] = chosen("piece", stock, box)
        case MovePiece(to):
            held, piece = row.pop(piece), min(to, len(row))
            row.insert(piece, held)
        case RemovePiece():
            del row[piece]
    return tuple(row), min(piece, len(row) - 1)


def chosen(what: str, name: str, known: Mapping[str, T]) -> T:
    if name not in known:
        raise TrackError(unknown(what, name, known))
    return known[name]


def checked(edit: SetField, fields: Sequence[Field]) -> Any:
    """Return the edit's value, or raise `TrackError` if its field doesn't allow it.

    >>> checked(SetField("rows", 3), [Field("rows", "Rows", 9, limits=(4, 60))])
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
    """Return the marked cells with the stroke's added, or taken out if all were marked already.

    >>> toggled("ab", "bc"), toggled("ab", "b")
    (['a', 'b', 'c'], ['a'])
    """
    if set(stroke) <= set(marked):
        return [each for each in marked if each not in stroke]
    return list(dict.fromkeys([*marked, *stroke]))
