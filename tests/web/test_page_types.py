"""The page's types are those of the Python that answers it."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

import pytest
from msgspec import Struct, field

from scripts.page_types import HEADING, Declarations, generated


def test_the_committed_types_are_not_stale():
    for path, text in generated().items():
        assert path.read_text(encoding="utf-8") == text, "Run scripts/page_types.py."


class Spot(NamedTuple):
    x: int
    y: float


class Hop(Struct, tag="hop", tag_field="do", omit_defaults=True):
    to: Spot | None
    over: Sequence[Literal["log", "rock"]] = field(name="past")
    odds: Mapping[str, tuple[float, ...]] = {}


def test_a_type_is_declared_as_msgspec_encodes_it():
    declarations = Declarations()
    assert declarations.name(list[Hop]) == "Hop[]"
    expected = """
        export interface Hop {
          do: "hop";
          to: Spot | null;
          past: ("log" | "rock")[];
          odds?: Record<string, number[]>;
        }
        export type Spot = [x: number, y: number];
    """
    assert str(declarations).removeprefix(HEADING).split() == expected.split()


def test_two_classes_of_one_name_are_refused():
    declarations = Declarations()
    declarations.name(Spot)
    with pytest.raises(TypeError, match="need names of their own"):
        declarations.name(type("Spot", (Struct,), {}))
