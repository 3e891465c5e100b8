"""What both environments share: a kind of game, with its actions numbered and its views encoded."""

import operator
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from downhill._api import Game, start_requested
from downhill._request import is_whole, read_request
from downhill.engine.errors import MalformedActionError, SetupError, unknown
from downhill.formats.text import printable
from downhill.games import find_plugin
from downhill.plugin.encoder import EDITION, VERSIONS, Vector

RENDER_MODES = ("ansi", "human", "svg")


class Task:
    """`arguments` are those of `start`, but for the seed."""

    def __init__(self, game: str, version: int, render_mode: str | None, **arguments: Any) -> None:
        if not is_whole(version) or version not in VERSIONS:
            known = ", ".join(map(str, VERSIONS))
            raise SetupError(f"Unknown version {version!r:.40}. Choose from: {known}.")
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise SetupError(unknown("render mode", str(render_mode), RENDER_MODES))
        if version == 0 and arguments["edition"] is None:
            arguments["edition"] = EDITION
        plugin = find_plugin(str(game))
        self.game_id, self.name = plugin.game.id, f"{plugin.game.id}_v{version}"
        self._render_mode = render_mode
        self._request = read_request(plugin, **arguments)
        self.encoder = plugin.need(plugin.encoder, "learning environment")
        self.first_game = self.start(None)
        view = self.first_game.view(0)
        actions, self._observe = self.encoder.encoding(view, version)
        self.actions = tuple(actions)
        self._numbers = {action: number for number, action in enumerate(self.actions)}
        self._size = len(self._observe(view))

    def start(self, seed: int | None) -> Game:
        return start_requested(find_plugin(self.game_id), self._request, seed)

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(-1, 1, (self._size,), np.float32)

    def observe(self, view: object) -> Vector:
        return self._observe(view)

    def mask(self, game: Game, seat: int) -> NDArray[np.int8]:
        """Return a 1 for each legal action. One beyond a game's stated limit has no number."""
        mask, numbers = np.zeros(len(self.actions), np.int8), self._numbers
        mask[[n for action in game.actions(seat) if (n := numbers.get(action)) is not None]] = 1
        return mask

    def number(self, action: Any) -> int:
        """Return an agent's answer as an index of `actions`, or raise `MalformedActionError`."""
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(self.actions):
            last = len(self.actions) - 1
            raise MalformedActionError(f"An action is a number, 0 to {last}, not {action!r:.40}.")
        return number

    def reward(self, game: Game, seat: int) -> float:
        return float(self.encoder.reward(game.view(seat), game.standings))

    def render(self, game: Game) -> str | None:
        """Return or print the game as a spectator sees it."""
        match self._render_mode:
            case "ansi":
                return self._text(game)
            case "svg":
                return self.encoder.svg(game.view())
            case "human":
                print(self._text(game), end="\n\n")
        return None

    def _text(self, game: Game) -> str:
        return "\n".join(map(printable, self.encoder.text(game.view()).split("\n")))
