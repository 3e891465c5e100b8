"""From what was asked for, in a command or a lobby, to a set-up."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from downhill.engine.errors import SetupError
from downhill.formats.files import read_options
from downhill.formats.house_rules import (
    UNNAMED,
    HouseRules,
    RulesName,
    parse_house_rules,
    with_house_rules,
)
from downhill.formats.tunables import tuned
from downhill.games.road.course.catalogue import DEFAULT, built_in, find_course
from downhill.games.road.course.files import parse_course
from downhill.games.road.course.tiles import Blueprint
from downhill.games.road.game import LINE_UPS, Setup, check_teams
from downhill.games.road.rules.ruleset import Ruleset
from downhill.plugin.setups import Request


class Options(Struct, forbid_unknown_fields=True):
    """What the lobby may choose."""

    track: str = DEFAULT
    track_file: str | None = None
    """The text of a course file, in place of a built-in course."""
    weather_tokens: int | None = None
    """House rules that set this have the last word."""
    rules_file: str | None = None
    """The text of a file of house rules."""
    rules_name: RulesName = UNNAMED


def standard(seats: int, track: Blueprint, rng: Random, athletes: Sequence[object] = ()) -> Setup:
    """Return a set-up by the standard rules. A team that names no line-up is dealt one."""
    check_teams(seats)
    if len(athletes) not in (0, seats):
        raise SetupError(f"Name a line-up for each team: {seats} in all, not {len(athletes)}.")
    picks = athletes or [None] * seats
    return Setup(track, tuple(str(pick or rng.choice(list(LINE_UPS))) for pick in picks))


def from_request(request: Request, rng: Random) -> Setup:
    request.refuse_modes("Road Race")
    setup = standard(request.seats, find_course(request.track, rng), rng, request.picks)
    return with_house_rules(setup, request.house)


def from_lobby(
    seats: int, options: Mapping[str, object], rng: Random, picks: Sequence[object] = ()
) -> Setup:
    chosen = read_options(options, Options, "The race's options")
    text = chosen.track_file
    course = built_in(chosen.track, rng) if text is None else parse_course(text, "The course")
    house = parse_house_rules(chosen.rules_file or "", chosen.rules_name, Ruleset())
    setup = with_house_rules(standard(seats, course, rng, picks), house)
    if chosen.weather_tokens is None or fixed_weather_tokens(house) is not None:
        return setup
    return replace(setup, rules=tuned(setup.rules, {"weather_tokens": chosen.weather_tokens}))


def fixed_weather_tokens(house: HouseRules) -> int | None:
    """Return the number of weather tokens, if house rules change it. A lobby then has no say."""
    return house.rules.weather_tokens if "weather_tokens" in house.changes else None
