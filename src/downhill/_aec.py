"""The PettingZoo environment. It knows a game only through the public API and an encoder."""

import operator
import os
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from downhill._api import start
from downhill.engine.errors import MalformedActionError, SetupError, unknown
from downhill.formats.text import printable
from downhill.games import find_plugin
from downhill.plugin.encoder import EDITION

RENDER_MODES = ("ansi", "human", "svg")


class Environment(AECEnv):  # type: ignore[misc]
    """`game` is the game in play, and `actions[n]` the action that the number `n` stands for."""

    def __init__(
        self,
        game: str,
        seats: int,
        track: str | os.PathLike[str] | None,
        athletes: Sequence[str],
        render_mode: str | None,
    ) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise SetupError(unknown("render mode", str(render_mode), RENDER_MODES))
        self.render_mode = render_mode
        self.metadata = {
            "name": f"{game}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self._start = partial(
            start, game, track=track, seats=seats, athletes=athletes, edition=EDITION
        )
        self.game = self._start()
        self._seeds = Random()
        plugin = find_plugin(game)
        self._encoder = plugin.need(plugin.encoder, "learning environment")
        self.actions = tuple(self._encoder.actions())
        self._numbers = {action: number for number, action in enumerate(self.actions)}
        self.possible_agents = [f"seat_{seat}" for seat in range(seats)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        size, choices = len(self._encoder.observe(self.game.view(0))), len(self.actions)
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(choices) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (choices,), np.int8),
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
        self.game = self._start(seed=seed)
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._advance()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        seat = self._seats[agent]
        mask = np.zeros(len(self.actions), np.int8)
        mask[[self._numbers[action] for action in self.game.actions(seat)]] = 1
        numbers = self._encoder.observe(self.game.view(seat))
        return {"observation": np.array(numbers, np.float32), "action_mask": mask}

    def step(self, action: Any) -> None:
        if not self.agents:
            raise SetupError("No game is in play. Call reset() first.")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            # A wrapper may have ended only this agent's game, but no game goes on without a seat.
            for agent in self.agents:
                self.truncations[agent] |= not self.terminations[agent]
            self._was_dead_step(action)
        else:
            self.game.apply(self._seats[self.agent_selection], self._decode(action))
            self._advance()

    def render(self) -> str | None:
        """Return or print the game as a spectator sees it."""
        view = self.game.view()
        match self.render_mode:
            case "ansi":
                return self._text(view)
            case "svg":
                return self._encoder.svg(view)
            case "human":
                print(self._text(view), end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _text(self, view: Any) -> str:
        return "\n".join(map(printable, self._encoder.text(view).split("\n")))

    def _decode(self, action: Any) -> object:
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(self.actions):
            last = len(self.actions) - 1
            raise MalformedActionError(f"An action is a number, 0 to {last}, not {action!r:.40}.")
        return self.actions[number]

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
        standings = self.game.standings
        for agent, seat in self._seats.items():
            self.rewards[agent] = float(self._encoder.reward(self.game.view(seat), standings))
            self.terminations[agent] = True
        self._accumulate_rewards()
        self.agent_selection = self.agents[0]
