"""The rivals that a step rides into, with what bracing costs and what rolling risks."""

from msgspec import Struct

from downhill.games.downhill.rules.actions import Action, Contact, Decline
from downhill.games.downhill.rules.contact import contact_check
from downhill.games.downhill.rules.events import Collided, HeldUp
from downhill.games.downhill.rules.lookahead import after
from downhill.games.downhill.rules.state import Race


class Bump(Struct, frozen=True):
    rival: int
    held_up: int
    """The hexes lost by bracing, which the line assumes."""
    roll: float | None
    """The chance of staying up by rolling instead. None for a rider who has no such choice."""


def bumps_of(before: Race, action: Action, then: Race) -> tuple[Bump, ...]:
    """Return the contacts of an action that led from one race to the other."""
    rivals = [event.rival for event in then.events if isinstance(event, Collided)]
    if not rivals:
        return ()
    lost = {event.rival: event.hexes for event in then.events if isinstance(event, HeldUp)}
    rolls = _rolls(before, action)
    return tuple(Bump(rival, lost.get(rival, 0), rolls.get(rival)) for rival in rivals)


def _rolls(race: Race, action: Action) -> dict[int, float]:
    """Return the odds of each contact roll that the mover would be offered, by rival."""
    seat, odds = race.move.seat, {}
    while (race := next(after(race, seat, action, asking=True))[1]).question:
        action = Decline()
        if race.question.about == "contact":
            odds[race.move.rival] = contact_check(race, race.riders[seat]).odds
            action = Contact(pay=True)
    return odds
