"""What an answer to a contact or a jump leaves the mover to ride."""

from collections.abc import Sequence

from downhill.games.downhill.rules.actions import Action, Decline
from downhill.games.downhill.rules.events import Mishap
from downhill.games.downhill.rules.lookahead import with_luck
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.table.lines import Odds, sensible_lines

_LIKELY = 0.5 - 1e-9
_SLIGHT = 0.01


def forced_fall(race: Race, answer: Action) -> str:
    """Return a warning if staying up still leaves a certain or likely fall, or else nothing."""
    odds = _best_hope(race, answer)
    return _warning(odds) if odds.fall >= _LIKELY else ""


def falls_after_landing(race: Race, tricks: Sequence[Action]) -> list[str]:
    """Return a warning, or nothing, for each trick: its speed and free air may add a risk."""
    anyway = _best_hope(race, Decline()).fall
    hopes = (_best_hope(race, trick) for trick in tricks)
    return [_warning(odds) if odds.fall > anyway + _SLIGHT else "" for odds in hopes]


def _warning(odds: Odds) -> str:
    falls = (("a wall hit", odds.wall), ("a wipeout", odds.wipeout))
    what = " or ".join(name for name, chance in falls if chance)
    if odds.doomed:
        return f"Then you can't avoid {what} in this move."
    return f"Then even the safest line risks {what}, at {min(odds.fall, 0.99):.0%}."


def _best_hope(before: Race, answer: Action) -> Odds:
    """Return the odds of the way to end the move that falls least often, if the answer works."""
    race = with_luck(before, before.move.seat, answer)
    move = race.move
    mishaps = {it.kind for it in race.events if isinstance(it, Mishap) and it.seat == move.seat}
    if mishaps & {"wipeout", "crash"}:
        return Odds(0.0, wipeout=1.0)
    if "wall-hit" in mishaps:
        return Odds(0.0, wall=1.0)
    if move.left <= move.spare:
        return Odds(1.0)
    ends = (line for lines in sensible_lines(race).values() for line in lines if line.complete)
    hopes = (line.odds for line in ends)
    return min(hopes, key=lambda odds: (round(odds.fall, 9), odds.wipeout), default=Odds(1.0))
