"""A choice followed through to the end of the round, so that it can be drawn and explained."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from downhill.games.downhill.rules.actions import Action, Dial, Play
from downhill.games.downhill.rules.decisions import legal_actions
from downhill.games.downhill.rules.events import Launched, Moved
from downhill.games.downhill.rules.lookahead import with_luck
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.solver.search import Search
from downhill.games.downhill.table.forecast import dial_odds
from downhill.games.downhill.table.lines import Line, extend, standing_start


class Plan(NamedTuple):
    start: Race
    seat: int
    dial: Dial | None
    cards: Play | None
    """What is to be played, when the plan begins with a dial."""
    line: Line

    @property
    def path(self) -> list[int]:
        moves = [event.hex for event in self.line.events if isinstance(event, Moved)]
        return [self.start.riders[self.seat].hex, *moves]

    @property
    def endings(self) -> list[Rider]:
        """The rider at the line's end, for each thing that its face-down tokens may be."""
        others = self.line.branches + self.line.stopped
        return [self.line.rider, *(other.race.riders[self.seat] for other in others)]

    @property
    def jumps(self) -> bool:
        return any(isinstance(event, Launched) for event in self.line.events)


def plan(search: Search, race: Race, seat: int, opening: Sequence[Action]) -> Plan:
    """Follow the opening and then best play, with the likeliest push and every check passed."""
    start, todo, dial, cards = race, list(opening), None, None
    if race.phase == "dial":
        dial = cast("Dial", todo.pop(0))
        race = search.next_phase(race, dial_odds(race, seat, dial).likeliest)
    if race.phase == "cards":
        play = todo.pop(0) if todo else search.best(race, legal_actions(race, seat))
        cards = play if isinstance(play, Play) and start.phase == "dial" else None
        race = search.next_phase(race, with_luck(race, seat, play))
    line = standing_start(race)
    while line.branches and (legal := legal_actions(line.race, seat)):
        wanted = todo.pop(0) if todo else None
        line = extend(line, wanted if wanted and wanted in legal else search.best(line.race, legal))
    return Plan(start, seat, dial, cards, line)
