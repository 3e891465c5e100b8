"""Events as they appear in odds, where no die has really been rolled."""

from downhill.engine.game import Event
from downhill.games.downhill.rules.events import Cause, Rolled


class Checked(Event, frozen=True):
    """A pass-or-fail roll in an outcome. It has no faces, since it stands for many rolls."""

    seat: int | None
    cause: Cause
    dice: int
    need: int
    failed: bool


def gist(event: Event) -> Event | None:
    if not isinstance(event, Rolled):
        return event
    if event.need is None:
        return None  # All that a push's faces did is in the events that follow.
    return Checked(event.seat, event.cause, len(event.faces), event.need, event.failed)
