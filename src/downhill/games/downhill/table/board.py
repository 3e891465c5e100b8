"""The parts of a game that never change, which the page is sent once."""

from functools import lru_cache
from itertools import groupby

from msgspec import Struct, convert
from msgspec.structs import asdict

from downhill.games.downhill import drawing
from downhill.games.downhill.drawing.pictures import icons_of
from downhill.games.downhill.modes.conditions import SET_TRACKS, leaderboard_of, set_track
from downhill.games.downhill.mountain.blueprint import Hazard, Lane, Token
from downhill.games.downhill.mountain.hexes import Hex
from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules.athletes import Build, athlete_id
from downhill.games.downhill.rules.meet import Mode, Trial
from downhill.games.downhill.rules.results import Medal
from downhill.games.downhill.rules.ruleset import Athlete, Card, Dashboard, Ledger, Ruleset
from downhill.games.downhill.rules.setup import NAMES
from downhill.games.downhill.rules.time_attack import medal_times
from downhill.games.downhill.rules.velocity import band, slope
from downhill.games.downhill.rules.view import View
from downhill.games.downhill.rules.vocabulary import Moment
from downhill.games.downhill.table import wording
from downhill.games.downhill.table.rivalry import shows_rivalry
from downhill.games.downhill.tutorial import tutorial_track
from downhill.plugin.presenter import BaseBoard

GOAL = 120
"""The seconds to get under, on the set track."""

_draw_board = lru_cache(maxsize=16)(drawing.draw_board)


class BoardHex(Struct):
    index: int
    sector: int
    lane: Lane
    arrow: int
    elevation: int
    corner: int | None
    spot: tuple[Token, ...]
    """What may lie here, under these rules."""
    chasm: bool
    finish: bool
    centre: tuple[float, float]
    hexes_left: int
    ahead: int | None
    """The hex that its arrow leads to."""
    slope: int
    """The Velocity that the step ahead adds."""


class BoardSector(Struct):
    name: str
    board: str


class BoardCorner(Struct):
    hexes: tuple[int, ...]
    hairpin: bool


class BoardMountain(Struct):
    name: str
    svg: str
    sectors: list[BoardSector]
    hexes: list[BoardHex]
    corners: list[BoardCorner]


class SpeedBand(Struct):
    name: str
    lowest: int
    highest: int


class GhostTimes(Struct):
    name: str
    time: int
    splits: tuple[float, ...]


class Targets(Struct):
    """The times that a Time Attack is ridden against."""

    leaderboard: str
    medals: dict[Medal, int]
    goal: int | None
    ghost: GhostTimes | None


class CardText(Struct):
    name: str
    text: str
    when: Moment


class WeatherText(Struct):
    name: str
    text: str
    like: str
    """The built-in picture that it has, whose veil it borrows."""


class HazardText(Struct):
    name: str
    text: str


class Board(BaseBoard, frozen=True, kw_only=True):
    mode: Mode
    mode_name: str
    tutorial: bool
    trial: Targets | None
    mountain: BoardMountain
    later_mountains: list[BoardMountain]
    """In the World Cup, each takes the place of `mountain` in turn."""
    unit: int
    bands: list[SpeedBand]
    dashboard: Dashboard
    ledger: Ledger
    rivalry: bool
    """Whether to point out wheels, slingshots and rivals in the way."""
    cards: dict[Card, CardText]
    weathers: dict[str, WeatherText]
    hazards: dict[Hazard, HazardText]
    tricks: dict[str, str]
    athletes: dict[str, wording.AthleteText]
    upgrades: dict[str, wording.PerkText]


def board(view: View) -> Board:
    meet, rules = view.meet, view.rules
    picks = enumerate(meet.athletes)
    builds = {athlete_id(it, seat): it for seat, it in picks if isinstance(it, Build)}
    athletes: dict[str, Athlete | Build] = {**rules.athletes, **builds}
    customs = ((id, it.ride, *it.colours) for id, it in builds.items())
    first, *later = meet.tracks
    mode, track, is_cup = NAMES[meet.mode], first.blueprint.name, meet.mode == "world-cup"
    return Board(
        title=mode if is_cup else track if meet.mode == "race" else f"{mode}: {track}",
        legs=[leg.blueprint.name for leg in meet.tracks],
        sprites=drawing.sprites(*customs, rules=rules),
        mode=meet.mode,
        mode_name=mode,
        tutorial=first.blueprint == tutorial_track(),
        trial=_targets(view, meet.trial) if meet.trial else None,
        mountain=_mountain(rules, first),
        later_mountains=[_mountain(rules, stage) for stage in later if is_cup],
        unit=drawing.UNIT,
        bands=_bands(rules),
        dashboard=rules.dashboard,
        ledger=rules.ledger,
        rivalry=shows_rivalry(rules),
        cards={
            card: CardText(it.name, wording.card_text(rules, card), it.when)
            for card, it in rules.cards.items()
        },
        weathers={
            id: WeatherText(
                it.name, wording.weather_text(rules, it), icons_of(rules, "weathers", id)[0]
            )
            for id, it in rules.weathers.items()
        },
        hazards={
            id: HazardText(rules.hazards[id].name, wording.hazard_text(rules, id))
            for id in rules.lookups.hazards
        },
        tricks={id: trick.name for id, trick in rules.tricks.items()},
        athletes={id: wording.athlete_text(rules, it) for id, it in athletes.items()},
        upgrades=wording.perk_texts(rules, rules.upgrades),
    )


def _targets(view: View, trial: Trial) -> Targets:
    blueprint, ghost = view.track.blueprint, trial.ghost
    return Targets(
        leaderboard=leaderboard_of(blueprint, view.rules),
        medals=medal_times(view.rules, trial),
        goal=GOAL if blueprint.name == set_track(SET_TRACKS[view.rules.edition]).name else None,
        ghost=GhostTimes(ghost.name, ghost.time, ghost.splits) if ghost else None,
    )


def _bands(rules: Ruleset) -> list[SpeedBand]:
    grouped = groupby(range(rules.speed.top + 1), lambda velocity: band(rules, velocity))
    velocities = {it.name.lower(): list(group) for it, group in grouped}
    return [SpeedBand(name, each[0], each[-1]) for name, each in velocities.items()]


def _mountain(rules: Ruleset, track: Track) -> BoardMountain:
    return BoardMountain(
        name=track.blueprint.name,
        svg=_draw_board(track),
        sectors=[BoardSector(sector.name, sector.board) for sector in track.blueprint.sectors],
        hexes=[_hex(rules, track, hex) for hex in track.hexes],
        corners=[BoardCorner(corner.hexes, corner.hairpin) for corner in track.corners],
    )


def _hex(rules: Ruleset, track: Track, hex: Hex) -> BoardHex:
    ahead = hex.steps.get("ahead")
    more = {
        "centre": drawing.centre(hex),
        "hexes_left": track.hexes_left[hex.index],
        "ahead": ahead,
        "spot": hex.spot if "ramp" in hex.spot else rules.lookups.hazards_on(hex.spot),
        "slope": 0 if ahead is None else slope(rules, hex, track.hexes[ahead]),
    }
    return convert(asdict(hex) | more, BoardHex)
