"""What the front page and an online lobby offer: mountains, modes, athletes and rivals."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

from msgspec import Struct
from msgspec.structs import asdict

from downhill.formats.files import decode_text
from downhill.games.downhill import drawing
from downhill.games.downhill.bots.levels import levels
from downhill.games.downhill.modes.arranging import CUP_STAGES, DEFAULT_TRACK, Options, find_track
from downhill.games.downhill.modes.conditions import SET_TRACKS, todays_id
from downhill.games.downhill.modes.editions import STANDARDS
from downhill.games.downhill.mountain.blueprint import Blueprint
from downhill.games.downhill.mountain.codex import codex, par_times
from downhill.games.downhill.mountain.track import build
from downhill.games.downhill.rules.meet import Mode
from downhill.games.downhill.rules.ruleset import NEWEST_EDITION, Ruleset, standard_rules
from downhill.games.downhill.rules.setup import NAMES, RIDERS, RUNS
from downhill.games.downhill.table.wording import AthleteText, PerkText, athlete_text, perk_texts
from downhill.plugin.tracks import TrackFacts

_ABOUT: dict[Mode, str] = {
    "race": "One run down the mountain. The lowest time wins.",
    "world-cup": "Four stages for points. Upgrades and injuries carry over.",
    "time-attack": "Alone against a ghost, for medals and the leaderboard.",
    "elimination": "The last rider through each sector is out.",
    "heats": "Two to four runs of one mountain, with the times added up.",
}


class MountainFacts(TrackFacts, frozen=True):
    sectors: int
    length: int
    corners: int
    par: int | None
    """Under one edition's standard rules. In the lobby, the newest's."""
    about: str


class MountainCard(MountainFacts, frozen=True):
    thumbnail: str


class ModeCard(Struct):
    id: Mode
    name: str
    about: str
    fewest: int
    most: int


class LevelCard(Struct):
    bot: str
    level: int
    name: str
    athlete: str
    style: str


class Roster(Struct):
    """The athletes, and what a custom build is made of, under one ruleset."""

    athletes: dict[str, AthleteText]
    rides: dict[str, PerkText]
    perks: dict[str, PerkText]
    budget: int
    portraits: str
    """A sprite sheet of the athletes whose pawns aren't built in."""


class EditionFacts(Struct):
    pars: dict[str, int]
    steps_are_final: bool


class Lobby(Roster):
    by_edition: dict[int, EditionFacts]
    sprites: str
    tracks: list[MountainCard]
    trials: list[MountainCard]
    """Time Attack's set track, today's mountain, and then the set tracks of older editions."""
    cup: tuple[str, ...]
    modes: list[ModeCard]
    levels: list[LevelCard]
    """Weakest first."""
    runs: list[int]
    """How many runs heats may have."""
    usual: Options
    """Names the track that is raced if none is chosen."""


def lobby() -> Lobby:
    return _lobby(todays_id())


@lru_cache(maxsize=1)
def _lobby(daily: str) -> Lobby:
    newest, *older = reversed(SET_TRACKS.values())
    return Lobby(
        **asdict(_roster(standard_rules())),
        by_edition={edition: _edition_facts(edition) for edition in STANDARDS},
        sprites=drawing.sprites(),
        tracks=[_card(id) for id in codex()],
        trials=[_card(newest), _card(daily), *map(_card, older)],
        cup=CUP_STAGES,
        modes=[ModeCard(id, NAMES[id], _ABOUT[id], n[0], n[-1]) for id, n in RIDERS.items()],
        levels=_level_cards(),
        runs=list(RUNS),
        usual=Options(track=DEFAULT_TRACK),
    )


def roster_tool(edition: int) -> Callable[[bytes, str], Roster]:
    """Return what gives an edition's roster under a file of house rules, which may be empty."""

    def house_roster(data: bytes, name: str) -> Roster:
        return _roster(STANDARDS.house_rules(edition, decode_text(data), name).rules)

    return house_roster


def _level_cards() -> list[LevelCard]:
    return [
        LevelCard(bot, number, it.name, it.athlete, it.style)
        for number, (bot, it) in enumerate(levels().items(), 1)
    ]


def _edition_facts(edition: int) -> EditionFacts:
    return EditionFacts(par_times(edition), standard_rules(edition).switches.steps_are_final)


def _roster(rules: Ruleset) -> Roster:
    athletes = {id: athlete_text(rules, athlete) for id, athlete in rules.athletes.items()}
    rides, perks = perk_texts(rules, rules.rides), perk_texts(rules, rules.perks)
    return Roster(athletes, rides, perks, rules.builds.budget, drawing.portraits(rules))


def track_listing(edition: int = NEWEST_EDITION) -> list[MountainFacts]:
    return [_facts(id, blueprint, edition) for id, blueprint in codex().items()]


def _facts(id: str, blueprint: Blueprint, edition: int = NEWEST_EDITION) -> MountainFacts:
    track = build(blueprint)
    return MountainFacts(
        id=id,
        name=blueprint.name,
        sectors=len(blueprint.sectors),
        length=track.length,
        corners=len(track.corners),
        par=par_times(edition).get(id),
        about=blueprint.about,
    )


def _card(id: str) -> MountainCard:
    blueprint = find_track(id, Random())
    thumbnail = drawing.draw_thumbnail(build(blueprint))
    return MountainCard(**asdict(_facts(id, blueprint)), thumbnail=thumbnail)
