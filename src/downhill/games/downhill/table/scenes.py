"""The public picture of a race: the board once, and then a scene for each moment."""

from functools import lru_cache

from msgspec.structs import asdict

from downhill.core.odds import pass_chance
from downhill.core.title import Json
from downhill.games.downhill import drawing
from downhill.games.downhill.mountain.blueprint import BOARDS, HAZARDS
from downhill.games.downhill.rules.brakes import tolerance
from downhill.games.downhill.rules.cards import BEFORE_THE_MOVE
from downhill.games.downhill.rules.hazards import fails_on
from downhill.games.downhill.rules.position import furthest_first
from downhill.games.downhill.rules.ruleset import Ruleset
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.velocity import band
from downhill.games.downhill.rules.view import View, imagine
from downhill.games.downhill.table import wording
from downhill.games.downhill.tutorial import tutorial_track

_drawn = lru_cache(maxsize=16)(drawing.draw_board)

_DASHBOARD = (
    "seat", "athlete", "hex", "status", "velocity", "gear", "stamina", "integrity", "adrenaline",
    "heat", "wall_hits", "wipeouts", "trick_seconds", "clean", "down", "gear_stuck", "brakes_out",
    "dial", "played", "drafting",
)  # fmt: skip


def board(view: View) -> Json:
    track, rules = view.track, view.rules
    return {
        "name": track.blueprint.name,
        "tutorial": track.blueprint == tutorial_track(),
        "svg": _drawn(track),
        "sprites": drawing.sprites(),
        "unit": drawing.UNIT,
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
        "rules": rules,
        **glossary(rules),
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
        "athletes": {
            key: {
                "name": athlete.name,
                "ride": athlete.ride,
                "perks": [
                    {"name": perk.name, "text": wording.talents_text(rules, perk.talents)}
                    for perk in (
                        *(rules.perks[p] for p in athlete.perks),
                        rules.rides[athlete.ride],
                    )
                ],
            }
            for key, athlete in rules.athletes.items()
        },
    }


def scene(view: View) -> Json:
    race = imagine(view)
    leaders = sorted(
        race.riders,
        key=lambda r: (r.status == "dnf", not r.crossed, r.crossed, furthest_first(race, r)),
    )
    return {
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
