"""The sensible lines to every hex within reach, each with its exact odds.

A line's odds come from riding it through the rules, once for every way the dice can fall.
They assume no trick, re-roll or Save, since those are choices still to come. Over a face-down
token, a line is drawn for the one that leaves furthest to ride, so that its odds cover the move.
"""

from collections import defaultdict
from collections.abc import Sequence
from heapq import heappop, heappush
from operator import le
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from downhill.engine.game import Event
from downhill.games.downhill.rules.actions import Action, Decline, Scrub, Step
from downhill.games.downhill.rules.checks import reroll_cost
from downhill.games.downhill.rules.decisions import legal_actions
from downhill.games.downhill.rules.events import Collided, Launched, Mishap, Moved, Rolled
from downhill.games.downhill.rules.lookahead import after
from downhill.games.downhill.rules.ruleset import Card, Ruleset
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.steering import counted_shifts
from downhill.games.downhill.table.bumps import Bump, bumps_of

MOST_PER_HEX = 4
_KEPT_ON_THE_WAY = 4
_Costs = tuple[float, ...]


class Odds(Struct, frozen=True):
    """The four add up to 1."""

    clean: float
    wall: float = 0.0
    wipeout: float = 0.0
    upset: float = 0.0
    """Any lesser mishap: a slide, a stumble, bogging down, overheated brakes."""

    @property
    def fall(self) -> float:
        """The chance of the wall or a wipeout."""
        return self.wall + self.wipeout

    @property
    def doomed(self) -> bool:
        return self.fall > 1 - 1e-9


class Branch(NamedTuple):
    """One way for the dice and the tokens to fall that doesn't throw the rider off the line."""

    chance: float
    race: Race
    clean_so_far: bool


class Line(NamedTuple):
    actions: tuple[Action, ...]
    odds: Odds
    race: Race
    """How things stand at its end, with luck."""
    branches: tuple[Branch, ...]
    """Each way of riding it to its end. `race` is the first's."""
    events: tuple[Moved | Rolled | Launched | Collided, ...]
    stopped: tuple[Branch, ...] = ()
    """Where another token would end the move sooner, or rule out the next step."""
    bumps: tuple[Bump, ...] = ()
    may_ask: bool = False
    """Its last step may end on the offer of a trick or a re-roll."""

    @property
    def complete(self) -> bool:
        """The move may end here, whatever its face-down tokens are."""
        return _may_end(self.race) and all(_may_end(it.race) for it in self.branches + self.stopped)

    @property
    def whole_move(self) -> list[Action]:
        """Its actions, then a `Decline` if it ends the move with slingshot hexes unridden."""
        return [*self.actions, *[Decline()] * (self.complete and self.race.move.left > 0)]

    @property
    def in_one_click(self) -> list[Action]:
        """The whole move, but for a last `Decline` that might turn down an offer unseen."""
        move = self.whole_move
        return move[:-1] if self.may_ask and isinstance(move[-1], Decline) else move

    @property
    def rider(self) -> Rider:
        return self.race.riders[self.race.move.seat]

    @property
    def hex(self) -> int:
        """Where it leads; for a line that can only end badly, where that happens."""
        aimed = (e.hex for e in reversed(self.events) if isinstance(e, Moved))
        return next(aimed, self.rider.hex)


def sensible_lines(race: Race) -> dict[int, list[Line]]:
    """Return the lines that no other beats outright, best first, for each hex within reach."""
    height = {hex: -rank for rank, hex in enumerate(race.track.bottom_up)}
    waiting: dict[tuple[int, ...], list[Line]] = {(): [standing_start(race)]}
    queue: list[tuple[int, ...]] = [()]
    found: dict[int, list[Line]] = defaultdict(list)
    free_to_stop: dict[tuple[int, ...], list[_Costs]] = defaultdict(list)
    while queue:
        arrival = heappop(queue)
        for line in _unbeaten(waiting.pop(arrival), _KEPT_ON_THE_WAY):
            if line.race.move.spare and line.branches and line.complete:
                # One that came as cheaply with more slingshot left can do all that this one can.
                costs, earlier = _costs(line), free_to_stop[arrival[:2]]
                if any(_beats(better, costs) for better in earlier):
                    continue
                earlier.append(costs)
            if line.actions and (line.events or line.complete):
                found[line.hex].append(line)
            for action in _worth_trying(line):
                longer = extend(line, action)
                # Lines that arrive alike are compared before any of them is ridden further.
                key = (height[longer.rider.hex], -longer.rider.velocity, -longer.race.move.left)
                if key not in waiting:
                    heappush(queue, key)
                waiting.setdefault(key, []).append(longer)
    if 0 < race.move.left <= race.move.spare:
        found[race.riders[race.move.seat].hex] = [extend(standing_start(race), Decline())]
    return {
        hex: _unbeaten([line for line in lines if line.complete] or lines, MOST_PER_HEX)
        for hex, lines in found.items()
    }


def holding_the_lane(race: Race) -> Line:
    """Return the whole move along the arrows, with no scrub or hop, whatever that risks."""
    line = standing_start(race)
    while line.branches and line.race.move.left:
        steps = (it for it in _worth_trying(line) if isinstance(it, Step))
        line = extend(line, next(it for it in steps if it.way == "ahead" and not it.hop))
    return line


def standing_start(race: Race) -> Line:
    """Return the line of no steps."""
    return Line((), Odds(1.0), race, (Branch(1.0, race, True),), ())


def extend(line: Line, action: Action) -> Line:
    """Return the line, one action longer."""
    seat = line.race.move.seat
    clean, wall, wipeout, upset = astuple(line.odds)
    branches: list[Branch] = []
    stopped = line.stopped
    luckiest = None
    for reached, race, clean_so_far in line.branches:
        own = action if race is line.race else _nearest_legal(race, action)
        if own is None:
            if isinstance(action, Scrub):  # A token has taken the speed off already.
                branches.append(Branch(reached, race.copy(), clean_so_far))
            else:
                stopped += (Branch(reached, race, clean_so_far),)
            continue
        onward = []
        for share, outcome in after(race, seat, own):
            luckiest = luckiest or outcome
            p = reached * share
            mishaps = {e.kind for e in outcome.events if isinstance(e, Mishap) and e.seat == seat}
            if mishaps:
                clean, upset = (clean - p, upset) if clean_so_far else (clean, upset - p)
                if mishaps & {"wipeout", "crash"}:
                    wipeout += p
                elif "wall-hit" in mishaps:
                    wall += p
                else:
                    upset += p
            if mishaps <= {"overheat", "brake-failure", "stumble"}:
                onward.append(Branch(p, outcome, clean_so_far and not mishaps))
        branches += sorted(onward, key=_furthest_first) if len(onward) > 1 else onward
    assert luckiest is not None
    race = branches[0].race if branches else luckiest
    events = [
        event
        for event in race.events
        if isinstance(event, Moved | Rolled | Launched | Collided)
        and event.seat == seat
        and not (isinstance(event, Moved) and event.how in ("slide", "climb"))
    ]
    odds = Odds(max(clean, 0.0), wall, wipeout, max(upset, 0.0))
    actions = *line.actions, action
    bumps = line.bumps
    if race.collided != line.race.collided:
        bumps += bumps_of(line.race, action, race)
    may_ask = line.may_ask if isinstance(action, Decline) else _may_ask(race, events)
    ridden = *line.events, *events
    return Line(actions, odds, race, tuple(branches), ridden, stopped, bumps, may_ask)


def lines_played(rules: Ruleset, played: tuple[Card, ...]) -> int:
    """Return how many of those cards paid for a strain."""
    return sum(map(rules.lookups.played_at["strain"].__contains__, played))


def _may_ask(race: Race, events: Sequence[Event]) -> bool:
    rider = race.riders[race.move.seat]
    can_reroll = rider.adrenaline >= reroll_cost(race.rules, rider.talents)
    return any(isinstance(it, Launched) or (can_reroll and isinstance(it, Rolled)) for it in events)


def _may_end(race: Race) -> bool:
    return race.move.left <= race.move.spare


def _furthest_first(branch: Branch) -> tuple[int, int]:
    move = branch.race.move
    return -move.left, -branch.race.riders[move.seat].velocity


def _worth_trying(line: Line) -> list[Action]:
    """Return the next actions, paying by card where one can: the hand is refilled each round."""
    if not line.branches:
        return []
    legal = legal_actions(line.race, line.race.move.seat)
    paid_by_card = {action.way for action in legal if isinstance(action, Step) and action.line}
    steps = [a for a in legal if isinstance(a, Step) and (a.line or a.way not in paid_by_card)]
    return [*steps, *[action for action in legal if isinstance(action, Scrub)][-1:]]


def _nearest_legal(race: Race, action: Action) -> Action | None:
    """Return the action, or the same step paid another way if a token has changed its price."""
    legal = legal_actions(race, race.move.seat)
    if action in legal:
        return action
    if isinstance(action, Step):
        return next((a for a in legal if isinstance(a, Step) and a.way == action.way), None)
    return None


def _costs(line: Line) -> _Costs:
    """Return a line's costs, each weighted to about seconds so that their sum ranks lines."""
    rider, odds, move = line.rider, line.odds, line.race.move
    lines = lines_played(line.race.rules, rider.played)
    return (
        round(35 * odds.wipeout + 15 * odds.wall + 6 * odds.upset, 9),
        -1.2 * rider.stamina + 0.6 * lines,
        0.8 * (len(rider.played) - lines),
        0.4 * rider.heat,
        0.5 * min(move.shifts, counted_shifts(rider.talents)) * (not line.complete),
        -0.7 * rider.velocity,
        -4.0 * any(isinstance(event, Launched) for event in line.events),
        0.01 * move.shifts - move.left,
    )


def _beats(costs: _Costs, others: _Costs) -> bool:
    # The last cost only breaks ties: a line isn't worth listing for being tidier.
    return all(map(le, costs[:-1], others))


def _unbeaten(lines: list[Line], most: int) -> list[Line]:
    if len(lines) == 1:
        return lines
    kept: list[tuple[_Costs, Line]] = []
    for costs, line in sorted(((_costs(line), line) for line in lines), key=lambda c: sum(c[0])):
        if not any(_beats(better, costs) for better, _ in kept):
            kept.append((costs, line))
    safest = min(kept, key=lambda pair: pair[0][0])
    if not any(pair is safest for pair in kept[:most]):
        kept[most - 1] = safest
    return [line for _, line in kept[:most]]
