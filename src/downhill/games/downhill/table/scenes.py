"""The public picture of a race: the board once, and then a scene for each moment."""

from functools import lru_cache

from msgspec.structs import asdict

from downhill.engine.odds import pass_chance
from downhill.games.downhill import drawing
from downhill.games.downhill.mountain.blueprint import BOARDS, HAZARDS
from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules import elimination
from downhill.games.downhill.rules.athletes import Build, athlete_id
from downhill.games.downhill.rules.brakes import tolerance
from downhill.games.downhill.rules.cards import BEFORE_THE_MOVE
from downhill.games.downhill.rules.hazards import fails_on
from downhill.games.downhill.rules.position import furthest_first
from downhill.games.downhill.rules.ruleset import Athlete, Perk, Ruleset
from downhill.games.downhill.rules.setup import NAMES
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.velocity import band
from downhill.games.downhill.rules.view import View, imagine
from downhill.games.downhill.table import meets, wording
from downhill.games.downhill.tutorial import tutorial_track
from downhill.plugin.plugin import Json

_drawn = lru_cache(maxsize=16)(drawing.draw_board)

_DASHBOARD = (
    "seat", "athlete", "hex", "status", "velocity", "gear", "stamina", "integrity", "adrenaline",
    "heat", "wall_hits", "wipeouts", "trick_seconds", "clean", "down", "gear_stuck", "brakes_out",
    "dial", "played", "drafting",
)  # fmt: skip


def board(view: View) -> Json:
    """With the first leg's mountain. In the World Cup, each of `later_mountains` replaces it."""
    meet, rules = view.meet, view.rules
    builds = {
        athlete_id(athlete, seat): athlete
        for seat, athlete in enumerate(meet.athletes)
        if isinstance(athlete, Build)
    }
    mountains = {track: _mountain(track) for track in meet.tracks}
    first, *others = mountains.values()
    words = glossary(rules)
    return {
        **first,
        **words,
        "title": first["name"] if meet.mode == "race" else _title(view),
        "legs": [track.blueprint.name for track in meet.tracks],
        "later_mountains": others,
        "meet": meets.introduction(view),
        "tutorial": meet.tracks[0].blueprint == tutorial_track(),
        "sprites": drawing.sprites(*((id, it.ride, *it.colours) for id, it in builds.items())),
        "unit": drawing.UNIT,
        "rules": rules,
        "athletes": words["athletes"] | {id: _athlete(rules, it) for id, it in builds.items()},
    }


def _title(view: View) -> str:
    mode = NAMES[view.meet.mode]
    return mode if view.meet.mode == "world-cup" else f"{mode}: {view.track.blueprint.name}"


def _mountain(track: Track) -> Json:
    return {
        "name": track.blueprint.name,
        "svg": _drawn(track),
        "bounds": drawing.bounds(track),
        "sectors": [
            {"name": sector.name, "board": sector.board, "board_name": BOARDS[sector.board]}
            for sector in track.blueprint.sectors
        ],
        "hexes": [
            asdict(hex) | {"centre": drawing.centre(hex), "hexes_left": track.hexes_left[hex.index]}
            for hex in track.hexes
        ],
        "corners": [
            {"hexes": corner.hexes, "hairpin": corner.hairpin, "outer": corner.outer}
            for corner in track.corners
        ],
    }


def glossary(rules: Ruleset) -> dict[str, Json]:
    return {
        "cards": {
            card: {
                "name": effect.name,
                "text": wording.card_text(rules, card),
                "before_the_move": card in BEFORE_THE_MOVE,
            }
            for card, effect in rules.cards.items()
        },
        "weathers": {
            key: {"name": weather.name, "text": wording.weather_text(rules, weather)}
            for key, weather in rules.weathers.items()
        },
        "hazards": {hazard: wording.hazard_text(rules, hazard) for hazard in HAZARDS},
        "athletes": {key: _athlete(rules, athlete) for key, athlete in rules.athletes.items()},
        "rides": {key: _perk(rules, ride) for key, ride in rules.rides.items()},
        "perks": {key: _perk(rules, perk) for key, perk in rules.perks.items()},
        "upgrades": {key: _perk(rules, upgrade) for key, upgrade in rules.upgrades.items()},
    }


def _athlete(rules: Ruleset, athlete: Athlete | Build) -> Json:
    parts = *(rules.perks[perk] for perk in athlete.perks), rules.rides[athlete.ride]
    return {"name": athlete.name, "ride": athlete.ride, "perks": [_perk(rules, p) for p in parts]}


def _perk(rules: Ruleset, perk: Perk) -> Json:
    text = wording.talents_text(rules, perk.talents)
    return {"name": perk.name, "text": text, "price": perk.price}


def scene(view: View) -> Json:
    race = imagine(view)
    leaders = sorted(
        race.riders,
        key=lambda r: (r.status == "dnf", not r.crossed, r.crossed, furthest_first(race, r)),
    )
    if view.meet.mode == "elimination":
        leaders = [race.riders[row.seat] for row in elimination.standings(race)]
    return {
        "meet": meets.scene(race),
        "round": view.round,
        "phase": view.phase,
        "weather": view.weather,
        "order": view.order,
        "mover": view.move.seat if view.phase == "move" else None,
        "left": view.move.left,
        "air": view.move.air,
        "tokens": view.tokens,
        "riders": [
            _dashboard(race, rider)
            | {
                "place": leaders.index(rider) + 1,
                "cards": view.hand_sizes[rider.seat],
                "ready": view.ready[rider.seat],
            }
            for rider in race.riders
        ],
    }


def hazard_odds(view: View) -> dict[str, float]:
    """This rider's chance of passing each hazard's check, in this weather."""
    race = imagine(view)
    return {hazard: pass_chance(1, fails_on(race, view.me, hazard) + 1) for hazard in HAZARDS}


def _dashboard(race: Race, rider: Rider) -> dict[str, Json]:
    return {name: getattr(rider, name) for name in _DASHBOARD} | {
        "band": band(race.rules, rider.velocity).name.lower(),
        "tolerance": tolerance(race, rider),
        "hexes_left": race.track.hexes_left[rider.hex],
    }
