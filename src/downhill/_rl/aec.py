"""The PettingZoo environment: an agent for every seat."""

from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from downhill._rl.task import RENDER_MODES, Task
from downhill.engine.errors import SetupError


class Environment(AECEnv):  # type: ignore[misc]
    """`game` is the game in play, and `actions[n]` the action that the number `n` stands for."""

    def __init__(self, task: Task, render_mode: str | None) -> None:
        super().__init__()
        self.render_mode = render_mode
        self.metadata = {
            "name": task.name,
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.game, self.actions = task.first_game, task.actions
        self._task = task
        self._seeds = Random()
        self.possible_agents = [f"seat_{seat}" for seat in range(self.game.seats)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=task.observation_space(),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.possible_agents
        }
        self.agents: list[str] = []

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a game. A seed also fixes the games of later resets that give none."""
        if seed is None:
            seed = self._seeds.getrandbits(64)
        else:
            self._seeds = Random(str(seed))
        self.game = self._task.start(seed)
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._advance()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        seat = self._seats[agent]
        observation = self._task.observe(self.game.view(seat))
        return {"observation": observation, "action_mask": self._task.mask(self.game, seat)}

    def step(self, action: Any) -> None:
        if not self.agents:
            raise SetupError("No game is in play. Call reset() first.")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            # A wrapper may have ended only this agent's game, but no game goes on without a seat.
            for agent in self.agents:
                self.truncations[agent] |= not self.terminations[agent]
            self._was_dead_step(action)
        else:
            chosen = self.actions[self._task.number(action)]
            self.game.apply(self._seats[self.agent_selection], chosen)
            self._advance()

    def render(self) -> str | None:
        """Return or print the game as a spectator sees it."""
        return self._task.render(self.game)

    def close(self) -> None:
        """There is nothing to release."""

    def _advance(self) -> None:
        """Play on to the next real choice: a forced action would teach an agent nothing."""
        while deciders := self.game.deciders:
            actions = self.game.actions(deciders[0])
            if len(actions) > 1:
                self.agent_selection = self.possible_agents[deciders[0]]
                break
            self.game.apply(deciders[0], actions[0])
        else:
            self._finish()
        if self.render_mode == "human":
            self.render()

    def _finish(self) -> None:
        for agent, seat in self._seats.items():
            self.rewards[agent] = self._task.reward(self.game, seat)
            self.terminations[agent] = True
        self._accumulate_rewards()
        self.agent_selection = self.agents[0]
