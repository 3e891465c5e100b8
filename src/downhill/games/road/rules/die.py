"""The peloton die, which every roll uses."""

from collections.abc import Collection
from typing import Literal

from downhill.engine.chance import Chance

Face = Literal["3", "4", "red", "orange", "blue", "5"]
FACES: dict[Face, int] = {"3": 4, "4": 2, "red": 1, "orange": 1, "blue": 1, "5": 3}
"""How many of its twelve sides show each. The coloured ones are 4s."""


def roll(chance: Chance) -> Face:
    return chance.draw(FACES)


def number(face: Face) -> int:
    return int(face) if face.isdigit() else 4


def chance_of(faces: Collection[Face]) -> float:
    return sum(FACES[face] for face in faces) / sum(FACES.values())
