"""Information-set Monte Carlo tree search, in a tree of the bot's own decisions.

downhill race --riders examples.ismcts:Search rookie
"""

from collections import defaultdict
from math import log, sqrt

import downhill
from downhill.actions import Dial, Scrub, Step
from downhill.events import RoundBegan

EFFORT = 10  # Iterations for each action that there is to choose from.
EXPLORATION, TRUST = 5, 6  # In seconds: the pull of a little-tried action, and of the habit's.


class Node:
    def __init__(self):
        self.visits, self.offers, self.total, self.children = 0, 0, 0.0, defaultdict(Node)

    def select(self, actions, usual):
        """Pick by UCB among the actions that this sample allows, counting how often each was."""
        for action in actions:
            self.children[action].offers += 1
        return max(
            actions, key=lambda action: self.children[action].bound(TRUST * (action == usual))
        )

    def bound(self, prior):
        if self.visits < 3:
            return 1000 - self.visits
        doubt = (prior + EXPLORATION * sqrt(log(self.offers))) / sqrt(self.visits)
        return self.total / self.visits + doubt


class Search:
    def choose(self, view, actions, rng):
        root, luck = Node(), rng.getrandbits(32)
        choices, usual = sensible(actions), habit(view, actions)
        for _ in range(EFFORT * len(choices) if len(choices) > 1 else 0):
            node = root.children[action := root.select(choices, usual)]
            # Each action's nth try gets the same hidden cards and dice, which makes for fair tests.
            iterate(downhill.sample(view, seed=luck + node.visits), view.seat, action, node)
        return max(choices, key=lambda action: (root.children[action].visits, action == usual))


def iterate(game, me, action, node):
    """Go down the tree, play by habit to the end of the next round, and back the value up."""
    path, rounds, seat = [node], 0, me
    while True:
        rounds += RoundBegan in map(type, game.apply(seat, action))
        if rounds >= 2 or not game.deciders:
            break
        actions = game.actions(seat := game.deciders[0])
        action = habit(game.view(seat), actions) if len(actions) > 1 else actions[0]
        if seat == me and len(actions) > 1 and path[-1].visits >= 2 * EFFORT:
            action = path[-1].select(sensible(actions), action)
            path.append(path[-1].children[action])
    value = -seconds(game.view(me))
    for node in path:
        node.visits, node.total = node.visits + 1, node.total + value


def sensible(actions):
    """Leave out discards and first gear, which would multiply the choices for little."""
    kept = [it for it in actions if not getattr(it, "discard", 0) and getattr(it, "gear", 2) > 1]
    return kept or actions


def habit(view, actions):
    """Return a quick, plain choice, for playouts and for rivals."""
    if view.phase == "cards":
        return actions[0]
    me, hexes = view.me, view.track.hexes

    def cost(action):
        if isinstance(action, Dial):
            gain = {"pedal": 2, "coast": 0, "brake": -action.amount}.get(action.effort, 20)
            return abs(7.4 - me.velocity - gain) + 0.5 * action.amount - action.gear / 4
        if isinstance(action, Step):
            to = hexes[me.hex].steps[action.way]
            danger = 9 * hexes[to].chasm + 3 * (view.tokens.get(to) not in (None, "ramp"))
            danger = 1 if action.hop else danger
            return danger + 2 * (action.way != "ahead") - action.line / 2
        return -1 if isinstance(action, Scrub) else 5

    return min(actions, key=cost)


def seconds(view):
    """Return a guess at the rider's final time."""
    me, left = view.me, view.track.hexes_left[view.me.hex]
    if me.status in ("dnf", "eliminated"):
        return 300 + left
    ledger = 10 * (view.round - (view.phase == "dial")) + 15 * me.wipeouts - me.trick_seconds
    wear = 30 / me.stamina + 20 / me.integrity + 0.3 * me.heat + 1.5 * max(7 - me.velocity, 0)
    return ledger - 10 * me.clean + 1.4 * left + wear * min(left / 15, 1)
