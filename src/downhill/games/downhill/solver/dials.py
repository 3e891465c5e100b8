"""The solver's dial: the time to go from the start of a round, given the time from each move."""

import numpy as np

from downhill.games.downhill.rules.brakes import brake_heat, max_brake
from downhill.games.downhill.rules.dials import GEARS, coasted, gears_from
from downhill.games.downhill.solver.axes import NEVER, Axes, Seconds
from downhill.games.downhill.solver.model import Model


class Dials:
    def __init__(self, model: Model, axes: Axes) -> None:
        self._model = model
        self._axes = axes
        self._coasted = np.empty((len(GEARS), axes.top + 1, len(axes.staminas)), np.intp)
        for gear, velocity, stamina in np.ndindex(self._coasted.shape):
            rested = coasted(model.rules, model.talents, gear + 1, velocity, stamina)
            self._coasted[gear, velocity, stamina] = rested
        self._brakes = range(1, max_brake(model.rules, model.weather) + 1)
        speeds, pushes = len(axes.velocities), model.rules.speed.max_push + 1
        self._pushes = np.zeros((pushes, len(GEARS), speeds, speeds), np.float32)
        for dice, gear, velocity in np.ndindex(pushes, len(GEARS), speeds):
            for reached, p in model.pushed(velocity, gear + 1, dice, model.weather).items():
                self._pushes[dice, gear, velocity, reached] = p
        cards = model.rules.cards
        faster = model.holds(*(name for name, card in cards.items() if card.velocity > 0))
        slower = model.holds(*(name for name, card in cards.items() if card.velocity < 0))
        hands = np.outer((1 - faster, faster), (1 - slower, slower))
        self._hands = hands.astype(np.float32).ravel()
        self._slide = min(card.velocity for card in cards.values())

    def best(self, riding: Seconds) -> Seconds:
        """Return the time to go with the best dial, by Velocity, gear, Heat, Stamina and clean."""
        axes, rules = self._axes, self._model.rules
        # The axes here are (gear, Velocity, Heat, Stamina, clean, hand).
        moves = self._with_cards(riding[axes.setting_off]).swapaxes(0, 1)
        cooled = moves[:, :, axes.cooled]
        best = self._coast(cooled)
        for dice, chances in enumerate(self._pushes):
            pushed = (chances @ cooled.reshape(*cooled.shape[:2], -1)).reshape(cooled.shape)
            _improve(best[:, :, :, dice + 1 :], pushed[:, :, :, 1:])
        for amount in self._brakes:
            _improve(best[:, amount:], moves[:, :, brake_heat(rules, amount) :])
        return self._best_gear(best)

    def on_ice(self, riding: Seconds) -> Seconds:
        """Return the same for a rider who begins the round on ice, and so must coast."""
        moves = riding[self._axes.setting_off[np.maximum(self._axes.velocities, 1)]]
        return self._best_gear(self._coast(moves.swapaxes(0, 1)[:, :, self._axes.cooled]))

    def _with_cards(self, moves: Seconds) -> Seconds:
        velocities = self._axes.velocities
        moves[0] = NEVER  # Standing still would make the table depend on itself.
        faster = np.minimum(moves, moves[np.minimum(velocities + 1, velocities[-1])])
        slid = moves[np.maximum(velocities + self._slide, 0)]
        return np.stack((moves, np.minimum(moves, slid), faster, np.minimum(faster, slid)), axis=-1)

    def _coast(self, cooled: Seconds) -> Seconds:
        gears, velocities, _ = np.indices(self._coasted.shape, sparse=True)
        return np.ascontiguousarray(cooled[gears, velocities, :, self._coasted].swapaxes(2, 3))

    def _best_gear(self, by_gear: Seconds) -> Seconds:
        """Return the best time over the gears within reach, plus the round's own seconds."""
        choices = ([to - 1 for to in gears_from(gear)] for gear in GEARS)
        best: Seconds = np.stack([by_gear[gears].min(axis=0) for gears in choices], 1)
        if best.ndim > len(self._axes.shape):
            best = best @ self._hands
        return best + np.float32(self._model.rules.ledger.round)


def _improve(best: Seconds, option: Seconds) -> None:
    """Where both have entries, keep the lower."""
    both = tuple(slice(min(sizes)) for sizes in zip(best.shape, option.shape, strict=True))
    np.minimum(best[both], option[both], out=best[both])
