"""From what was asked for, in a command or a lobby, to a set-up."""

from collections.abc import Mapping, Sequence
from itertools import chain, cycle
from pathlib import Path
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from downhill.engine import record
from downhill.engine.editions import edition_name
from downhill.engine.errors import SetupError, TrackError, unknown
from downhill.formats.files import read_options, read_text
from downhill.formats.house_rules import UNNAMED, RulesName, with_house_rules
from downhill.games.downhill.modes import conditions
from downhill.games.downhill.modes.builds import as_build, read_build
from downhill.games.downhill.modes.editions import STANDARDS
from downhill.games.downhill.modes.ghosts import ghost_edition, par_ghost, recorded_ghost
from downhill.games.downhill.mountain import codex
from downhill.games.downhill.mountain.blueprint import Blueprint
from downhill.games.downhill.mountain.track import build
from downhill.games.downhill.mountain.trackfile import parse_track
from downhill.games.downhill.rules.athletes import Build
from downhill.games.downhill.rules.meet import Mode, Trial
from downhill.games.downhill.rules.ruleset import NEWEST_EDITION, Ruleset
from downhill.games.downhill.rules.setup import RIDERS, Setup, check_riders
from downhill.games.downhill.solver.timetable import par_time
from downhill.games.downhill.tutorial import tutorial_setup
from downhill.plugin.setups import Request

DEFAULT_TRACK = "devils-ridge"
CUP_STAGES = "alpine-sprint", "forest-slalom", "rock-face-drop", "valley-final"
USUAL_RUNS = 2


class Options(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """What the lobby may choose."""

    edition: int | None = None
    """Without one, that of the ghost, or else of the house rules, or else the newest."""
    mode: str = "race"
    track: str | None = None
    track_file: str | None = None
    """The text of a track file, in place of a built-in track."""
    final_file: str | None = None
    """The text of a track file, in place of the World Cup's last stage."""
    rules_file: str | None = None
    """The text of a file of house rules."""
    rules_name: RulesName = UNNAMED
    """What that file is called."""
    athletes: tuple[str, ...] = ()
    ride_out: bool = False
    runs: int = USUAL_RUNS
    ghost: str | None = None
    """The text of a record, in place of the par run."""
    tutorial: bool = False
    """It teaches the newest edition, whatever else is chosen."""


def find_track(
    name: str | None, rng: Random, mode: Mode = "race", edition: int = NEWEST_EDITION
) -> Blueprint:
    """Return a track by id or path. It reads any file, so never pass it a name from the network."""
    if name is None:
        usual = {"time-attack": conditions.SET_TRACKS[edition], "world-cup": CUP_STAGES[-1]}
        name = usual.get(mode, DEFAULT_TRACK)
    return conditions.own_track(name) or codex.find_track(name, rng)


def deal_athletes(
    seats: int, rng: Random, picks: Sequence[str | Build | None] = (), rules: Ruleset | None = None
) -> tuple[str | Build, ...]:
    """Return each seat's athlete: its pick, or else a preset that nobody has, while any is left."""
    athletes = list((rules or STANDARDS.rules()).athletes)
    presets = rng.sample(athletes, min(seats, len(athletes)))
    spare = chain((athlete for athlete in presets if athlete not in picks), cycle(presets))
    return tuple(next(spare) if pick is None else pick for pick in picks or [None] * seats)


def implied_edition(request: Request) -> int | None:
    """Return the edition of the request's ghost, if it has one."""
    ghost = _ghost_text(request)
    return None if ghost is None else ghost_edition(ghost)


def from_request(request: Request, rng: Random) -> Setup:
    mode, seats = _mode(request.mode or "race"), request.seats
    check_riders(seats, mode)
    runs, ghost = request.mode_options.get("runs"), request.mode_options.get("ghost")
    if "stages" in request.mode_options:
        raise SetupError("Only a Road Race tour takes --stages.")
    if runs is not None and mode != "heats":
        raise SetupError("Only heats have several runs.")
    if ghost is not None and mode != "time-attack":
        raise SetupError("Only Time Attack has a ghost.")
    if (named := len(request.picks)) not in (0, seats):
        raise SetupError(f"Name an athlete for each seat: {seats} in all, not {named}.")
    picks = [read_build(Path(it)) if it.lower().endswith(".toml") else it for it in request.picks]
    house = request.house or STANDARDS.house_rules(implied_edition(request))
    track = find_track(request.track, rng, mode, house.edition)
    setup = Setup(track, deal_athletes(seats, rng, picks, house.rules), mode=mode)
    setup = with_house_rules(setup, house)
    return _with_mode(setup, USUAL_RUNS if runs is None else runs, _ghost_text(request))


def from_lobby(
    seats: int, options: Mapping[str, object], rng: Random, picks: Sequence[object] = ()
) -> Setup:
    chosen = _options(options)
    if chosen.tutorial:
        return tutorial_setup(seats)
    mode = _mode(chosen.mode)
    check_riders(seats, mode)
    picks = [pick if pick is None or isinstance(pick, str) else as_build(pick) for pick in picks]
    edition = chosen.edition
    if edition is None and mode == "time-attack" and chosen.ghost is not None:
        edition = ghost_edition(chosen.ghost)
    house = STANDARDS.house_rules(edition, chosen.rules_file, chosen.rules_name)
    track = _lobby_track(chosen, mode, rng, house.edition)
    athletes = chosen.athletes or deal_athletes(seats, rng, picks, house.rules)
    setup = with_house_rules(Setup(track, athletes, mode=mode), house)
    race = replace(setup.rules.race, ride_out=chosen.ride_out or setup.rules.race.ride_out)
    setup = replace(setup, rules=replace(setup.rules, race=race))
    return _with_mode(setup, chosen.runs, chosen.ghost)


def seat_counts(options: Mapping[str, object]) -> range:
    return RIDERS[_mode(_options(options).mode)]


def _options(options: Mapping[str, object]) -> Options:
    return read_options(options, Options, "The race's options")


def _mode(name: str) -> Mode:
    if (mode := name.strip().lower()) not in RIDERS:
        raise SetupError(unknown("mode", name, RIDERS))
    return mode


def _ghost_text(request: Request) -> str | None:
    path = request.mode_options.get("ghost")
    if path is None or _mode(request.mode or "race") != "time-attack":
        return None
    return read_text(path, record.MAX_BYTES, SetupError)


def _check_ghost_edition(ghost: str, edition: int) -> None:
    if (theirs := ghost_edition(ghost)) != edition:
        raise SetupError(
            f"That ghost rode the {edition_name(theirs)}, and this run is set to the "
            f"{edition_name(edition)}. Choose edition {theirs} to race it."
        )


def _lobby_track(options: Options, mode: Mode, rng: Random, edition: int) -> Blueprint:
    if mode == "world-cup":
        final = options.final_file
        return find_track(None, rng, mode) if final is None else parse_track(final, "The final")
    if options.track_file is not None:
        return parse_track(options.track_file, "the track file")
    name = options.track
    names = [*codex.codex(), "random", *conditions.SET_TRACKS.values(), conditions.DAILY]
    if name is not None and (own := conditions.own_track(name)):
        return own
    if name is not None and name not in names:
        raise TrackError(unknown("track", name, names))
    return find_track(name, rng, mode, edition)


def _with_mode(setup: Setup, runs: int, ghost: str | None) -> Setup:
    match setup.mode:
        case "heats":
            return replace(setup, runs=runs)
        case "world-cup":
            first, *later = (codex.codex()[stage] for stage in CUP_STAGES[:-1])
            return replace(setup, track=first, later_stages=(*later, setup.track))
        case "time-attack":
            track, rules = conditions.fixed(setup.track, setup.rules)
            setup, rival = replace(setup, track=track, rules=rules), None
            if ghost is not None:
                _check_ghost_edition(ghost, setup.rules.edition)
                rival, setup = recorded_ghost(ghost, setup)
            par = par_time(build(track), setup.rules)
            rival = rival or par_ghost(replace(setup, trial=Trial(par)))
            return replace(setup, trial=Trial(par, rival))
    return setup
