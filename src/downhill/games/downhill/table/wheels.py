"""Who will be on whose wheel next round, for each place that a move may end."""

from typing import NamedTuple

from msgspec import Struct

from downhill.games.downhill.rules.actions import Step
from downhill.games.downhill.rules.drafting import rival_to_draft
from downhill.games.downhill.rules.lookahead import moving, with_luck
from downhill.games.downhill.rules.position import flag_is_out
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.table.rivalry import shows_rivalry, still_to_move, unopposed


class Tow(Struct, frozen=True):
    rival: int
    sure: bool
    """If not, the rival has yet to move, and is taken to ride all the way in their lane."""


class Tows(NamedTuple):
    taken: Tow | None = None
    given: tuple[Tow, ...] = ()


class Wheels:
    def __init__(self, race: Race) -> None:
        """Take a race in the middle of a move. Only its public facts count."""
        self._seat = race.move.seat
        self._matters = shows_rivalry(race.rules) and not flag_is_out(race)
        self._waiting = still_to_move(race, self._seat) if self._matters else []
        self._field = race.copy()
        for seat in self._waiting:
            self._field.riders[seat] = _down_the_lane(race, seat)

    def at(self, rider: Rider) -> Tows:
        """Return the tows that the mover would take and give, by ending the move like this."""
        if not (self._matters and rider.active):
            return Tows()
        field = self._field
        field.riders[self._seat] = rider
        ahead = rival_to_draft(field, rider)
        rivals = (it for it in field.riders if it.status == "riding" and it.down <= 1)
        behind = (it for it in rivals if rival_to_draft(field, it) is rider)
        return Tows(self._tow(ahead) if ahead else None, tuple(map(self._tow, behind)))

    def _tow(self, rival: Rider) -> Tow:
        return Tow(rival.seat, rival.seat not in self._waiting)


def _down_the_lane(race: Race, seat: int) -> Rider:
    """Return the rider after a whole move along the arrows, with every check passed."""
    race = moving(unopposed(race, seat), seat)
    while race.move.left:
        race = with_luck(race, seat, Step("ahead"))
    return race.riders[seat]
