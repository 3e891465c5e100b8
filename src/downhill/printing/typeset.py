"""Typesetting with Typst. The leaves go in as JSON, so nobody's words become markup."""

from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import msgspec
from msgspec import Struct

from downhill.formats.bidi import contained
from downhill.plugin.kit import Pages
from downhill.printing.leaves import MARGINS, Cover, Leaf, Size


class Typesetter(Struct, frozen=True):
    """What every page of one kit shares."""

    game: str
    title: str
    paper: Size
    low_ink: bool

    def pdf(self, leaves: Sequence[Leaf]) -> bytes:
        # Imported here, so that everything that prints nothing starts quickly.
        import typst

        inputs = {"kit": self._json(leaves)}
        return typst.compile(_layout(), font_paths=_fonts(), sys_inputs=inputs)

    def pages(self, leaf: Leaf) -> int:
        """Return how many pages the leaf takes. Words are typeset to find out."""
        return _count(self._json([leaf])) if isinstance(leaf, Cover | Pages) else 1

    def _json(self, leaves: Sequence[Leaf]) -> str:
        job = {**msgspec.structs.asdict(self), "margins": MARGINS, "leaves": leaves}
        return msgspec.json.encode(_contained(msgspec.to_builtins(job))).decode()


@lru_cache(maxsize=64)
def _count(job: str) -> int:
    import typst

    found = typst.query(
        _layout(), "<pages>", field="value", one=True, font_paths=_fonts(), sys_inputs={"kit": job}
    )
    return int(found)


@cache
def _fonts() -> Any:
    import typst

    return typst.Fonts()


def _layout() -> bytes:
    return (files(__package__) / "kit.typ").read_bytes()


def _contained(part: object) -> object:
    """Return the data with every text's direction contained: house rules can rename things."""
    if isinstance(part, dict):
        return {key: _contained(value) for key, value in part.items()}
    if isinstance(part, list | tuple):
        return list(map(_contained, part))
    return contained(part) if isinstance(part, str) else part
