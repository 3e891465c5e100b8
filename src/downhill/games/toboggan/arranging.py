"""From what was asked for, in a command or a lobby, to a set-up."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict, replace

from downhill.engine.errors import SetupError, TrackError, unknown
from downhill.formats.files import read_options
from downhill.formats.house_rules import UNNAMED, HouseRules, RulesName
from downhill.formats.standards import Standards
from downhill.formats.tunables import tuned
from downhill.games.toboggan.course.boxes import Layout
from downhill.games.toboggan.course.catalogue import DEFAULT, courses, find_course
from downhill.games.toboggan.course.files import parse_course, write_course
from downhill.games.toboggan.course.generator import random_course
from downhill.games.toboggan.course.lines import clean
from downhill.games.toboggan.course.pursuers import LONGEST_NAME, Pursuer
from downhill.games.toboggan.game import Setup, check_sleds
from downhill.games.toboggan.rules.settings import Driver, Overrides, Settings
from downhill.plugin.setups import Request

STANDARDS: Standards[Any] = Standards({1: Overrides})
_DRIVERS_OWN = "dexterity", "skill", "edge", "passengers"


class Options(Struct, forbid_unknown_fields=True):
    """What the lobby may choose."""

    track: str = DEFAULT
    track_file: str | None = None
    """The text of a course, in place of a built-in one."""
    settings: dict[str, int] = {}
    """In place of the course's own."""
    real_dice: bool = False
    pursuer: Pursuer | UnsetType | None = UNSET
    """In place of the course's own. None calls that off."""
    rules_file: str | None = None
    """The text of a file of house rules. `settings` and a seat's own numbers come before them."""
    rules_name: RulesName = UNNAMED


def settings_for(layout: Layout, changes: Mapping[str, object] = {}) -> Settings:
    return tuned(Settings(), {**layout.settings, **changes})


def find_track(name: str | None, rng: Random) -> Layout:
    """Return a new course for `random`, and otherwise a ready-made one or a file's."""
    return random_course(rng) if name and name.lower() == "random" else find_course(name)


def with_overrides(layout: Layout, seats: int, overrides: Any) -> Setup:
    check_sleds(seats)
    driver, changes = _split(overrides)
    return Setup(layout, (driver,) * seats, settings_for(layout, changes))


def _split(overrides: Any) -> tuple[Driver, dict[str, int]]:
    """Return house rules' usual driver, and the settings that they give."""
    changes = {key: value for key, value in asdict(overrides).items() if value is not None}
    return Driver(**{key: changes.pop(key) for key in _DRIVERS_OWN}), changes


def from_request(request: Request, rng: Random) -> Setup:
    request.refuse_modes("Toboggan")
    if request.picks:
        raise SetupError("Toboggan has no athletes. Set `dexterity`, `skill` and `structure`.")
    house = request.house if request.house and request.house.changes else None
    overrides = house.rules if house else Overrides()
    setup = with_overrides(find_track(request.track, rng), request.seats, overrides)
    return replace(setup, house=house and house.notice)


def from_lobby(
    seats: int, options: Mapping[str, object], rng: Random, picks: Sequence[object] = ()
) -> Setup:
    check_sleds(seats)
    chosen = read_options(options, Options, "The chase's options")
    usual, _ = _split(_house_rules(chosen).rules)
    drivers = [
        read_options(pick, Driver, "A sled's numbers") if pick else usual
        for pick in picks or [None] * seats
    ]
    if chosen.track == "random" and chosen.track_file is None:
        chosen = replace(chosen, track_file=write_course(random_course(rng)))
    return from_options(chosen, tuple(drivers))


def from_options(options: Options, drivers: tuple[Driver, ...]) -> Setup:
    if options.track_file is not None:
        layout = parse_course(options.track_file.encode(errors="replace"), "The course")
    elif (found := courses().get(options.track)) is None:
        raise TrackError(unknown("course", options.track, courses()))
    else:
        layout = found
    if options.pursuer is not UNSET:
        layout = replace(layout, pursuer=options.pursuer and _tidied(options.pursuer))
    house = _house_rules(options)
    _, changes = _split(house.rules)
    settings = settings_for(layout, changes | options.settings)
    setup = Setup(as_played(layout, settings), drivers, settings, options.real_dice)
    if not house.changes:
        return setup
    # The notice gives the numbers in force, even where the lobby has chosen others.
    played = replace(house.rules, **{key: getattr(settings, key) for key in changes})
    return replace(setup, house=house._replace(rules=played).notice)


def _house_rules(options: Options) -> HouseRules:
    return STANDARDS.house_rules(None, options.rules_file, options.rules_name)


def _tidied(pursuer: Pursuer) -> Pursuer:
    """Return it with a name that is one line of a course's file."""
    name = " ".join(clean(pursuer.name).split())[:LONGEST_NAME].strip()
    return replace(pursuer, name=name or f"The {pursuer.picture}")


def as_played(layout: Layout, settings: Settings) -> Layout:
    """Return the course with those settings as its own, so that its file gives the same chase."""
    own = asdict(settings_for(layout))
    changes = {key: value for key, value in asdict(settings).items() if value != own[key]}
    return replace(layout, settings=layout.settings | changes) if changes else layout
