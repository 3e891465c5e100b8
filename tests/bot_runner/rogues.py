"""External bots that misbehave."""

import os
import random
import sys

from tests.games.downhill.adapter import flat_out


class Fast:
    def choose(self, view, actions, rng):
        return flat_out(view, actions, rng)


class Vandal:
    def choose(self, view, actions, rng):
        action = flat_out(view, actions, rng)
        view.me.stamina = 99
        view.rules.weathers.clear()
        return action


class Forgetful:
    """Ignores `rng`, and remembers how long it has played."""

    decisions = 0

    def choose(self, view, actions, rng):
        self.decisions += 1
        return actions[(self.decisions + random.randrange(9) + hash("luck")) % len(actions)]


class Noisy:
    def choose(self, view, actions, rng):
        print("Hello")
        os.write(1, b"Hello again\n")
        return "faster" if view.round == 1 else 1 / 0


class Quitter:
    def choose(self, view, actions, rng):
        sys.exit(3)


class Vanisher:
    def choose(self, view, actions, rng):
        os._exit(3)


class Stumbler:
    def choose(self, view, actions, rng):
        if (view.round, view.phase) == (2, "dial"):
            os._exit(3)
        return actions[-1]


class Stuck:
    def choose(self, view, actions, rng):
        while True:
            pass


class Needy(Fast):
    def __init__(self, depth):
        self.depth = depth


class Idle:
    pass
