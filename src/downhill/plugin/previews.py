"""How a ruleset's entries look at the table, for the rules editor."""

from collections.abc import Mapping

from msgspec import Struct


class Look(Struct):
    name: str
    text: str
    """What it does, in the words that players see."""
    sprite: str = ""
    kind: str = ""
    """Whatever else the game's page needs to draw it."""


class Previews(Struct):
    looks: Mapping[str, Look] = {}
    """By an entry's table and id, with a dot between."""
    sprites: str = ""
