"""From what was asked for, in a command or a lobby, to a set-up."""

from collections.abc import Sequence
from random import Random

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from downhill.core.errors import SetupError
from downhill.core.title import Json, Request
from downhill.core.tunables import tuned
from downhill.games.road.course.files import parse_course
from downhill.games.road.course.shelf import DEFAULT, built_in, find_course
from downhill.games.road.course.tiles import Blueprint
from downhill.games.road.game import LINE_UPS, Setup, check_teams
from downhill.games.road.rules.ruleset import Ruleset


class Options(Struct, forbid_unknown_fields=True):
    """What the lobby may choose."""

    track: str = DEFAULT
    track_file: str | None = None
    """The text of a course file, in place of a built-in course."""
    weather_tokens: int = Ruleset().weather_tokens


def standard(seats: int, track: Blueprint, rng: Random, athletes: Sequence[Json] = ()) -> Setup:
    """A team that names no line-up is dealt one."""
    check_teams(seats)
    if len(athletes) not in (0, seats):
        raise SetupError(f"Name a line-up for each team: {seats} in all, not {len(athletes)}.")
    picks = athletes or [None] * seats
    return Setup(track, tuple(str(pick or rng.choice(list(LINE_UPS))) for pick in picks))


def from_request(request: Request, rng: Random) -> Setup:
    if (request.mode or "race") != "race" or request.runs is not None or request.ghost:
        raise SetupError("Road Race has one mode: race.")
    setup = standard(request.seats, find_course(request.track, rng), rng, request.athletes)
    house = request.house
    return (
        replace(setup, rules=house.rules, house=house.notice) if house and house.changes else setup
    )


def from_lobby(seats: int, options: Json, rng: Random, picks: Sequence[Json] = ()) -> Setup:
    try:
        chosen = msgspec.convert(options, Options)
    except msgspec.ValidationError as error:
        raise SetupError(f"The race's options are wrong: {error}.") from None
    text = chosen.track_file
    course = built_in(chosen.track, rng) if text is None else parse_course(text, "The course")
    rules = tuned(Ruleset(), {"weather_tokens": chosen.weather_tokens})
    return replace(standard(seats, course, rng, picks), rules=rules)
