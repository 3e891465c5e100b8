"""The guided first race: a short mountain in fair weather, with no surprises in its tokens."""

from functools import cache

from msgspec.structs import replace

from downhill.games.downhill.mountain.blueprint import Blueprint
from downhill.games.downhill.mountain.sides import DATA
from downhill.games.downhill.mountain.trackfile import parse_track
from downhill.games.downhill.rules.ruleset import standard_rules
from downhill.games.downhill.rules.setup import Setup


@cache
def tutorial_track() -> Blueprint:
    return parse_track((DATA / "tutorial.toml").read_text(encoding="utf-8"), "the tutorial")


def tutorial_setup() -> Setup:
    rules = standard_rules()
    fair = {"dry-hardpack": rules.weathers["dry-hardpack"]}
    return Setup(tutorial_track(), ("trickster",), replace(rules, weathers=fair))
