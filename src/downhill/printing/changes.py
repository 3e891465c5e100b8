"""What a kit has that the standard kit lacks."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import json
from msgspec.structs import replace

from downhill.plugin.kit import Cutout, Cutouts, Pages, Part

_NOTE = "New pieces, extra copies, and those that replace a standard kit's of the same name."


def changed_parts(parts: Sequence[Part], standard: Sequence[Part]) -> list[Part]:
    """Return the parts, with only their new pages, new pieces and extra copies."""
    old = [sheet for part in standard for sheet in part.sheets]
    had = _copies(piece for it in old if isinstance(it, Cutouts) for piece in it.pieces)
    changed = []
    for part in parts:
        pages = [it for it in part.sheets if isinstance(it, Pages) and it not in old]
        groups = [_extra(it, had) for it in part.sheets if isinstance(it, Cutouts)]
        changed.append(replace(part, sheets=pages or groups))
    return changed


def changed_chapters(markdown: str, standard: str) -> str:
    """Return the chapters of a rulebook that differ from the standard's.

    >>> changed_chapters("# Book\\n## A\\n1\\n## B\\n3", "# Book\\n## A\\n1\\n## B\\n2")
    '## B\\n3\\n'
    """
    old = _chapters(standard)
    return "".join(f"## {it}\n" for it in _chapters(markdown) if it not in old)


def _chapters(markdown: str) -> list[str]:
    return [chapter.strip() for chapter in markdown.split("\n## ")[1:]]


def _extra(group: Cutouts, had: Counter[bytes]) -> Cutouts:
    pieces = [replace(it, copies=max(it.copies - had[_face(it)], 0)) for it in group.pieces]
    return group if pieces == list(group.pieces) else replace(group, note=_NOTE, pieces=pieces)


def _copies(pieces: Iterable[Cutout]) -> Counter[bytes]:
    return Counter(face for piece in pieces for face in [_face(piece)] * piece.copies)


def _face(piece: Cutout) -> bytes:
    return json.encode((piece.picture, piece.captions))
