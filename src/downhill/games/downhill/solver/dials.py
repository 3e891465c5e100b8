"""The solver's dial: the time to go from the start of a round, given the time from each move."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from downhill.games.downhill.rules.brakes import brake_heat, cooled, max_brake
from downhill.games.downhill.rules.dials import GEARS, coasted, gears_from
from downhill.games.downhill.solver.axes import Axes, Index
from downhill.games.downhill.solver.dashboards import NEVER, Matrix, Seconds
from downhill.games.downhill.solver.model import Model


class _Effort(NamedTuple):
    """What an effort does. Stacked, each field has one more axis in front, for the effort."""

    speeds: NDArray[np.floating]
    """By gear and Velocity, the chance of each Velocity that it leads to. All are 0 where it can't
    be dialled."""
    dashboard: Matrix
    barred: Seconds
    """For each dashboard, `NEVER` if it rules the effort out, and else 0."""


class Dials:
    def __init__(self, model: Model, axes: Axes) -> None:
        self._model = model
        self._axes = axes
        self._shape = len(GEARS), axes.top + 1
        changes = sorted({change for hand in model.speed_cards for change in hand})
        self._hands = _padded([[*map(changes.index, hand)] for hand in model.speed_cards])
        self._hand_chances = np.array(list(model.speed_cards.values()), np.float32)
        self._gears = _padded([gears_from(gear) for gear in GEARS]) - 1
        self._efforts = _stacked([*self._coasts(), *self._pushes(), *self._brakes()], changes)
        self._icy_efforts = _stacked(self._coasts(at_least=1), [0])

    def best(self, riding: Seconds) -> Seconds:
        """Return the time to go with the best dial and cards, by Velocity, gear and dashboard."""
        by_hand = self._best_dial(riding, self._efforts)[self._hands].min(axis=0)
        mean: Seconds = self._hand_chances @ by_hand.reshape(len(by_hand), -1)
        return mean.reshape(by_hand.shape[1:])

    def on_ice(self, riding: Seconds) -> Seconds:
        """Return the same for a rider who begins the round on ice, and so must coast."""
        best: Seconds = self._best_dial(riding, self._icy_efforts)[0]
        return best

    def _best_dial(self, riding: Seconds, efforts: _Effort) -> Seconds:
        """Return the best time by the cards' change, Velocity, gear and dashboard."""
        moves = riding[self._axes.setting_off]
        moves[0] = NEVER  # Standing still would make the table depend on itself.
        gears, velocities = self._shape
        times = moves.swapaxes(0, 1).reshape(gears * velocities, -1) @ efforts.dashboard
        times += efforts.barred
        times = efforts.speeds @ times.reshape(len(times), gears, velocities, -1)
        by_gear = times.min(axis=0).reshape(gears, -1, velocities, times.shape[-1])
        best: Seconds = by_gear[self._gears].min(axis=0).transpose(1, 2, 0, 3)
        return best + self._model.rules.ledger.round

    def _coasts(self, at_least: int = 0) -> Iterator[_Effort]:
        """Yield coasting once for each amount of Stamina that it gives back."""
        model, speeds = self._model, np.maximum(self._axes.velocities, at_least)
        rests = np.array(
            [[coasted(model.rules, model.talents, g, v, 0) for v in speeds.tolist()] for g in GEARS]
        )
        for rest in np.unique(rests).tolist():
            chances = np.eye(len(speeds))[speeds] * (rests == rest)[:, :, None]
            yield _Effort(chances, self._cooling(rest), model.too_tired_for(0))

    def _pushes(self) -> Iterator[_Effort]:
        """Yield pedalling, and then each push."""
        model = self._model
        for dice in range(model.rules.speed.max_push + 1):
            speeds = np.zeros((*self._shape, model.top + 1))
            for gear, velocity in np.ndindex(self._shape):
                for reached, p in model.pushed(velocity, gear + 1, dice, model.weather).items():
                    speeds[gear, velocity, reached] = p
            yield _Effort(speeds, self._cooling(-dice), model.too_tired_for(dice))

    def _brakes(self) -> Iterator[_Effort]:
        model = self._model
        for amount in range(1, min(max_brake(model.rules, model.weather), model.top) + 1):
            heat = brake_heat(model.rules, amount)
            speeds = np.array([np.eye(model.top + 1, k=-amount)] * len(GEARS))
            heating = model.dashboards.adding(heat=heat, stamina=model.talents.recovery)
            yield _Effort(speeds, heating, model.too_hot_for(heat))

    def _cooling(self, stamina: int) -> Matrix:
        model = self._model
        stamina += model.talents.recovery
        return model.dashboards.after(
            lambda it: it._replace(
                heat=cooled(model.rules, model.weather, it.heat), stamina=it.stamina + stamina
            )
        )


def _stacked(efforts: Iterable[_Effort], changes: Sequence[int]) -> _Effort:
    """Return the efforts as one. Its axis of Velocities is repeated for each change by cards."""
    speeds, dashboard, barred = (np.array(each, np.float32) for each in zip(*efforts, strict=True))
    same = np.eye(speeds.shape[-1], dtype=np.float32)
    cards = (same[np.clip(np.arange(len(same)) + change, 0, len(same) - 1)] for change in changes)
    speeds = np.concatenate([speeds @ played for played in cards], axis=2)
    speeds[..., 0] += speeds.sum(axis=-1) == 0  # Ruled out, like standing still.
    return _Effort(speeds, dashboard, barred[:, None])


def _padded(choices: Sequence[Sequence[int]]) -> Index:
    """Return an array with a column for each set of choices. The shorter ones repeat."""
    return np.array([np.resize(each, max(map(len, choices))) for each in choices]).T
