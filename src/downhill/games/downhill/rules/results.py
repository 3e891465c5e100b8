"""How a seat ended, in each mode."""

from typing import Literal

from downhill.engine.game import Standing

Medal = Literal["gold", "silver", "bronze"]


class Result(Standing, frozen=True, kw_only=True):
    """One line of the ledger. `status` is `finished`, `projected`, `dnf` or `eliminated`."""

    athlete: str
    rounds: int
    """Those charged, projected ones included."""
    wipeouts: int
    trick_seconds: int
    clean: bool
    time: int | None
    short: int = 0
    """The seconds charged for hexes still to ride, where they aren't counted as rounds."""
    hexes_short: int = 0


class TrialResult(Result, frozen=True, kw_only=True):
    style: int
    medal: Medal | None


class HeatsResult(Result, frozen=True, kw_only=True):
    """The ledgers of the runs that were finished, added up."""

    times: tuple[int | None, ...]


class CupResult(HeatsResult, frozen=True, kw_only=True):
    points: int
