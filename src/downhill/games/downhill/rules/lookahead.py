"""Trying actions out on an imagined race, by the same code that plays them for real."""

from collections.abc import Iterator

from downhill.engine.chance import Chance
from downhill.engine.odds import outcomes
from downhill.games.downhill.rules.actions import Action, Contact, Decline, Dial
from downhill.games.downhill.rules.decisions import resolve
from downhill.games.downhill.rules.dials import declare
from downhill.games.downhill.rules.rounds import begin_move
from downhill.games.downhill.rules.state import Race

_BRACE, _DECLINE = Contact(pay=True), Decline()


def try_out(race: Race, seat: int, action: Action, chance: Chance, *, asking: bool) -> Race:
    """Return the race after a legal action. A dial is declared at once.

    Questions on the way get the answer that leaves least to luck and spends no card or Adrenaline:
    pay for contact, and no trick, re-roll or Save. With `asking`, the seat's own are left open.
    """
    return _answered(until_asked(race, seat, action, chance), seat if asking else None, chance)


def until_asked(race: Race, seat: int, action: Action, chance: Chance) -> Race:
    """Return the race after a legal action, as far as anyone's first question."""
    trial = race.copy()
    resolve(trial, seat, action, chance)
    if isinstance(action, Dial):
        declare(trial, chance)
    return trial


def after_rivals(race: Race, seat: int) -> Iterator[tuple[float, Race]]:
    """Yield every way that the seat's rivals' questions can turn out, with its probability."""
    return outcomes(lambda chance: _answered(race.copy(), seat, chance))


def after(
    race: Race, seat: int, action: Action, *, asking: bool = False
) -> Iterator[tuple[float, Race]]:
    """Yield every way that the action can turn out, the luckiest first, with its probability."""
    return outcomes(lambda chance: try_out(race, seat, action, chance, asking=asking))


def with_luck(race: Race, seat: int, action: Action) -> Race:
    """Return the action's outcome when every check is passed."""
    return next(after(race, seat, action))[1]


def moving(race: Race, seat: int) -> Race:
    """Return the race as if that seat's move began now."""
    trial = race.copy()
    trial.phase = "move"
    trial.move.seat, trial.move.left = seat, 0
    begin_move(trial, trial.riders[seat])
    return trial


def _answered(trial: Race, but_for: int | None, chance: Chance) -> Race:
    while (question := trial.question) and question.seat != but_for:
        resolve(trial, question.seat, _BRACE if question.about == "contact" else _DECLINE, chance)
    return trial
