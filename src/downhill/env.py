"""Any game as a PettingZoo environment. It needs the `rl` extra."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from downhill._aec import Environment

__all__ = ["make"]


def make(
    game: str = "downhill",
    seats: int = 3,
    *,
    track: str | os.PathLike[str] | None = None,
    athletes: Sequence[str] = (),
    render_mode: str | None = None,
) -> "Environment":
    """An AEC environment with action masks. `render_mode` is `ansi`, `human` or `svg`."""
    try:
        from downhill._aec import Environment
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in ("pettingzoo", "gymnasium"):
            raise
        raise ImportError(
            "downhill.env needs PettingZoo, which comes with the rl extra. "
            'In a clone of Downhill, run: pip install ".[rl]"'
        ) from None
    return Environment(game, seats, track, athletes, render_mode)
