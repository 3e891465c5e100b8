"""What the conformance suite needs to know about a game."""

from abc import ABC, abstractmethod
from collections.abc import Collection

from downhill.plugin.plugin import AnyPlugin


def at_random(view, actions, rng):
    return rng.choice(actions)


class Adapter(ABC):
    """A game gives `plugin`, `landmarks` and `check`. The defaults suit one with open turns."""

    plugin: AnyPlugin
    landmarks: Collection[str]
    """What the policies must run into between them, or the suite would prove little."""
    policies = (at_random,)
    """Ways to play: each picks an action, given a view, the legal actions and a generator."""
    most_decisions = 5000
    simultaneous = ()
    """The types of action that are chosen in secret, and revealed with other seats' choices."""
    with_other_secrets = None
    """In a game with secrets, a method of `(state, knowers, rng)` that returns the same state,
    but for everything that those seats may not know."""

    def stops_for_a_secret(self, state, seat):
        """Whether another seat is being asked about something that this one can't know of."""
        return False

    @property
    def game(self):
        return self.plugin.game

    @property
    def id(self):
        """What test ids call it."""
        return self.game.id

    @property
    def seat_counts(self):
        return self.game.seat_counts

    @abstractmethod
    def check(self, state):
        """Assert what holds in every state: nothing is lost, and numbers stay in range."""

    def setup(self, seats, rng):
        """Return any set-up for that many seats."""
        return self.plugin.setup_from_lobby(seats, {}, rng, [None] * seats)

    def landmark(self, event):
        """Return a word for what the event shows."""
        return type(event).__name__.lower()
