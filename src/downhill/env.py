"""Any game as a PettingZoo or a Gymnasium environment. They need the `rl` extra."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from downhill._request import File, Rules
from downhill.engine.bots import Bot
from downhill.engine.errors import SetupError

if TYPE_CHECKING:
    from downhill._rl.aec import Environment
    from downhill._rl.single import SingleEnvironment

__all__ = ["make", "make_single"]


def make(
    game: str = "downhill",
    seats: int = 3,
    *,
    track: File | None = None,
    athletes: Sequence[str] = (),
    mode: str = "race",
    edition: int | None = None,
    rules: Rules | None = None,
    version: int = 0,
    render_mode: str | None = None,
) -> "Environment":
    """Return a PettingZoo AEC environment with action masks, and an agent for every seat.

    Version 0 has fixed spaces, and plays the first edition. Version 1 makes its spaces from the
    rules in force, and plays the newest. `render_mode` is `ansi`, `human` or `svg`.
    """
    with _needing_the_extra():
        from downhill._rl.aec import Environment
        from downhill._rl.task import Task
    given = {"track": track, "athletes": athletes, "mode": mode, "edition": edition, "rules": rules}
    return Environment(Task(game, version, render_mode, seats=seats, **given), render_mode)


def make_single(
    game: str = "downhill",
    opponents: Sequence[str | Bot] = ("pro",),
    *,
    track: File | None = None,
    athletes: Sequence[str] = (),
    mode: str = "race",
    edition: int | None = None,
    rules: Rules | None = None,
    version: int = 1,
    shaped: bool = False,
    render_mode: str | None = None,
) -> "SingleEnvironment":
    """Return a Gymnasium environment with `action_masks()`, for one agent in seat 0.

    Each opponent is a name that `--riders` takes, or a bot. With `shaped`, each step also earns
    the share of the distance that it covered. The rest is as for `make`.
    """
    with _needing_the_extra():
        from gymnasium.envs.registration import EnvSpec

        from downhill._rl.single import SingleEnvironment
        from downhill._rl.task import Task
    if isinstance(opponents, str) or not isinstance(opponents, Sequence):
        raise SetupError(f'Opponents come in a list, such as ["pro"], not as {opponents!r:.40}.')
    given = {"track": track, "athletes": athletes, "mode": mode, "edition": edition, "rules": rules}
    task = Task(game, version, render_mode, seats=1 + len(opponents), **given)
    env = SingleEnvironment(task, opponents, shaped, render_mode)
    # With a spec, `gymnasium.make` and `make_vec` can make more like it.
    own = {"game": game, "opponents": opponents, "version": version, "shaped": shaped}
    arguments = {**given, **own, "render_mode": render_mode}
    env.spec = EnvSpec(f"downhill/{game}-v{version}", f"{__name__}:make_single", kwargs=arguments)
    return env


@contextmanager
def _needing_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in ("pettingzoo", "gymnasium"):
            raise
        raise ImportError(
            "downhill.env needs PettingZoo and Gymnasium, which come with the rl extra. "
            'In a clone of Downhill, run: pip install ".[rl]"'
        ) from None
