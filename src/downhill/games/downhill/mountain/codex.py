"""The Track Codex, random mountains, and finding a track by name."""

import random
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from downhill.formats.catalogue import look_up
from downhill.games.downhill.mountain.blueprint import BOARDS, Blueprint
from downhill.games.downhill.mountain.sides import DATA, sectors
from downhill.games.downhill.mountain.trackfile import read_track
from downhill.games.downhill.mountain.validation import MAX_SECTORS, MIN_SECTORS

__all__ = ["codex", "find_track", "par_times", "random_mountain", "sectors"]


def codex() -> dict[str, Blueprint]:
    """Return the ready-made tracks, by id."""
    return dict(_load())


def par_times(edition: int | None = None) -> dict[str, int]:
    """Return each Codex track's stored par in that edition, or else the newest. Solving is slow."""
    pars = {id: track["par"] for id, track in _entries().items()}
    return {id: par[str(edition or max(map(int, par)))] for id, par in pars.items()}


def random_mountain(rng: random.Random) -> Blueprint:
    """Return a track of four to six different boards, either side up, ending in the Basin."""
    above = [board for board in BOARDS if board != "basin"]
    boards = [*rng.sample(above, rng.randint(MIN_SECTORS, MAX_SECTORS) - 1), "basin"]
    sides = sectors().values()
    chosen = tuple(rng.choice([s for s in sides if s.board == board]) for board in boards)
    return Blueprint("Random Mountain", chosen, ", ".join(side.name for side in chosen) + ".")


def find_track(name: str, rng: random.Random) -> Blueprint:
    """Return a Codex track by its id or name, `random`, or a track file.

    This reads any file that it is told to, so never pass it a name from the network.
    """
    names = {id: blueprint.name for id, blueprint in _load().items()}
    found = look_up(name, names | {"random": "random"}, "track")
    if isinstance(found, Path):
        return read_track(found)
    return random_mountain(rng) if found == "random" else _load()[found]


@cache
def _entries() -> dict[str, Any]:
    return tomllib.loads((DATA / "codex.toml").read_text(encoding="utf-8"))


@cache
def _load() -> dict[str, Blueprint]:
    sides = sectors()
    return {
        id: Blueprint(track["name"], tuple(sides[s] for s in track["sectors"]), track["about"])
        for id, track in _entries().items()
    }
