"""The Gymnasium environment: the agent has seat 0, and bots have the rest."""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
from gymnasium import Env, spaces
from numpy.typing import NDArray

from downhill._api import bot
from downhill._rl.task import RENDER_MODES, Task
from downhill.bot_runner.loading import load_bot
from downhill.engine.bots import Bot
from downhill.engine.errors import SetupError
from downhill.plugin.encoder import Vector

SEAT = 0


class SingleEnvironment(Env[Vector, Any]):
    """`game` is the game in play, and `actions[n]` the action that the number `n` stands for."""

    def __init__(
        self, task: Task, opponents: Sequence[str | Bot], shaped: bool, render_mode: str | None
    ) -> None:
        self.render_mode = render_mode
        self.metadata = {"name": task.name, "render_modes": list(RENDER_MODES), "render_fps": 4}
        self.game, self.actions = task.first_game, task.actions
        self.observation_space = task.observation_space()
        self.action_space = spaces.Discrete(len(self.actions))
        self._task, self._opponents, self._shaped = task, tuple(opponents), shaped
        self._bots = self._new_bots()
        self._rng, self._progress = Random(), 0.0
        self._mask = np.zeros(len(self.actions), np.int8)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Vector, dict[str, Any]]:
        """Start a game. A seed also fixes the games of later resets that give none."""
        super().reset(seed=seed)
        drawn = int(self.np_random.integers(2**63))
        self.game = self._task.start(drawn if seed is None else seed)
        self._bots, self._rng, self._progress = self._new_bots(), Random(drawn), 0.0
        return self._advance(), {"action_mask": self._mask.copy()}

    def step(self, action: Any) -> tuple[Vector, float, bool, bool, dict[str, Any]]:
        """Play an action, or in place of a masked one a legal one at random."""
        if not self._mask.any():
            raise SetupError("No game is in play. Call reset() first.")
        number = self._task.number(action)
        if replaced := not self._mask[number]:
            number = int(self.np_random.choice(np.flatnonzero(self._mask)))
        self.game.apply(SEAT, self.actions[number])
        observation, over = self._advance(), not self.game.deciders
        reward = self._task.reward(self.game, SEAT) if over else 0.0
        if self._shaped:
            progress = self._task.encoder.progress(self.game.view(SEAT))
            reward, self._progress = reward + progress - self._progress, progress
        info = {"action_mask": self._mask.copy(), "replaced": replaced, "action": number}
        return observation, reward, over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return whether each action is legal now."""
        return self._mask.astype(np.bool_)

    def render(self) -> Any:
        """Return or print the game as a spectator sees it."""
        return self._task.render(self.game)

    def _advance(self) -> Vector:
        """Play on to the agent's next real choice, or to the end, and return what it sees there."""
        game = self.game
        while deciders := game.deciders:
            seat = deciders[0]
            actions = game.actions(seat)
            if len(actions) == 1:
                game.apply(seat, actions[0])
            elif seat == SEAT:
                break
            else:
                game.apply(seat, self._bots[seat].choose(game.view(seat), actions, self._rng))
        self._mask = self._task.mask(game, SEAT)
        if self.render_mode == "human":
            self.render()
        return self._task.observe(game.view(SEAT))

    def _new_bots(self) -> dict[int, Bot]:
        return {seat: self._new_bot(it) for seat, it in enumerate(self._opponents, SEAT + 1)}

    def _new_bot(self, opponent: str | Bot) -> Bot:
        if isinstance(opponent, str):
            return load_bot(opponent) if ":" in opponent else bot(opponent, self._task.game_id)
        if isinstance(opponent, type) or not callable(getattr(opponent, "choose", None)):
            raise SetupError(f"An opponent is a bot's name or a bot, not {opponent!r:.60}.")
        return opponent
