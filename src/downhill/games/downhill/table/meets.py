"""The public picture of a mode: what never changes, and how it stands at each moment."""

from downhill.games.downhill.modes.conditions import leaderboard_of, set_track
from downhill.games.downhill.rules import elimination, series
from downhill.games.downhill.rules.meet import Ghost, Mode
from downhill.games.downhill.rules.setup import NAMES, RIDERS
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.rules.time_attack import medal_times
from downhill.games.downhill.rules.view import View
from downhill.plugin.plugin import Json

GOAL = 120
"""The seconds to get under, on the set track."""
_ABOUT: dict[Mode, str] = {
    "race": "One run down the mountain. The lowest time wins.",
    "world-cup": "Four stages for points. Upgrades and injuries carry over.",
    "time-attack": "Alone against a ghost, for medals and the leaderboard.",
    "elimination": "The last rider through each sector is out.",
    "heats": "Two to four runs of one mountain, with the times added up.",
}


def listing() -> list[Json]:
    return [
        {"id": id, "name": NAMES[id], "about": _ABOUT[id], "fewest": seats[0], "most": seats[-1]}
        for id, seats in RIDERS.items()
    ]


def introduction(view: View) -> Json:
    meet, trial = view.meet, view.meet.trial
    about: Json = {"mode": meet.mode, "name": NAMES[meet.mode]}
    if trial:
        blueprint, ghost = view.track.blueprint, trial.ghost
        about["trial"] = {
            "leaderboard": leaderboard_of(blueprint, view.rules),
            "medals": medal_times(view.rules, trial),
            "goal": GOAL if blueprint.name == set_track().name else None,
            "ghost": ghost and {"name": ghost.name, "time": ghost.time, "splits": ghost.splits},
        }
    return about


def scene(race: Race) -> Json:
    meet = race.meet
    now: Json = {"leg": meet.leg}
    if meet.is_series:
        now |= {
            "table": series.standings(meet, race.rules),
            "results": meet.results,
            "upgrades": meet.upgrades,
            "injuries": meet.injuries,
        }
    elif meet.trial:
        ghost = meet.trial.ghost
        now |= {"splits": meet.splits, "ghost": ghost and _ghosts_hex(race, ghost)}
    elif meet.mode == "elimination" and len(riders := elimination.still_in(race)) > 1:
        now |= {"cut": elimination.next_cut(race), "in_danger": riders[-1].seat}
    return now


def _ghosts_hex(race: Race, ghost: Ghost) -> int:
    """It rides its round in step with the rider."""
    if race.round > len(ghost.rounds):
        return ghost.rounds[-1][-1]
    path, ridden = ghost.rounds[race.round - 1], float(race.phase == "over")
    if race.phase == "move":
        ridden = max(1 - race.move.left / max(race.riders[0].velocity, 1), 0)
    return path[round(ridden * (len(path) - 1))]
