"""Downhill for learning agents: as numbers, and as text or a picture for watching one."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, product

from downhill.games.downhill.drawing import UNIT, centre, draw_board
from downhill.games.downhill.mountain.blueprint import HAZARDS
from downhill.games.downhill.mountain.hexes import WAYS, Hex, Way
from downhill.games.downhill.rules import actions as act
from downhill.games.downhill.rules.cards import BEFORE_THE_MOVE
from downhill.games.downhill.rules.dials import GEARS, every_dial
from downhill.games.downhill.rules.results import Result
from downhill.games.downhill.rules.ruleset import CARDS, MOST_RIDERS, standard_rules
from downhill.games.downhill.rules.state import Rider
from downhill.games.downhill.rules.view import View
from downhill.plugin.encoder import EDITION

DEPTH = 16
"""How many hexes of each line are seen: the longest move, and room to brake after it."""
LINES: tuple[tuple[Way, ...], ...] = (("left", "left"), ("left",), (), ("right",), ("right",) * 2)
"""The lane shifts that start each line. From there it follows the arrows."""
_LANES = ("green", "yellow", "red")
_TOKENS = (*HAZARDS, "ramp")
_SIDES = (False, True)
_BAR = 30
"""The width of a rider's progress bar, in the text."""
_board = lru_cache(maxsize=4)(draw_board)


class DownhillEncoder:
    def actions(self) -> list[act.Action]:
        rules = standard_rules(EDITION)
        playable = sorted(card for card in BEFORE_THE_MOVE if card in CARDS)
        max_brake = rules.speed.max_brake + max(w.max_brake for w in rules.weathers.values())
        plays = [
            cards
            for count in range(rules.hand.plays + 1)
            for cards in combinations_with_replacement(playable, count)
        ]
        return [
            *every_dial(rules.speed.max_push, max_brake),
            *(act.Play(cards, discard) for cards in plays for discard in (None, *CARDS)),
            *(act.Step(way, line, hop) for way, line, hop in product(WAYS, _SIDES, _SIDES)),
            *map(act.Scrub, _SIDES),
            *map(act.Trick, rules.tricks),
            *map(act.Contact, _SIDES),
            *(act.Reroll(), act.Save(), act.Decline()),
        ]

    def observe(self, view: View) -> list[float]:
        numbers = [*_race(view), *_decision(view), *_cards(view), *_riders(view), *_trail(view)]
        return [min(max(number, -1.0), 1.0) for number in numbers]

    def reward(self, view: View, standings: Sequence[Result]) -> float:
        """Return −1 to 1. Any way down beats a DNF, and a late DNF beats an early one."""
        place = [result.seat for result in standings].index(view.me.seat)
        time = standings[place].time
        if time is None:
            return -min(view.track.hexes_left[view.me.hex] / view.track.length, 1)
        if len(standings) > 1:
            return 1 - place / len(standings)
        time_allowed = view.rules.race.last_round * view.rules.ledger.round
        return min(max(1 - time / time_allowed, 0), 1)

    def text(self, view: View) -> str:
        track, weather = view.track, view.rules.weathers[view.weather]
        lines = [f"{track.blueprint.name}, round {view.round}, {weather.name}"]
        for rider in view.riders:
            done = max(round(_BAR * (1 - track.hexes_left[rider.hex] / track.length)), 0)
            lines.append(
                f"{rider.seat} [{'=' * done:<{_BAR}}] {track.hexes[rider.hex].name:<7} "
                f"velocity {rider.velocity:>2}, gear {rider.gear}, stamina {rider.stamina:>2}, "
                f"integrity {rider.integrity:>2}, heat {rider.heat}, {rider.status}"
            )
        return "\n".join(lines)

    def svg(self, view: View) -> str:
        marks = [
            _disc(view, hex, token, "#ffd98a", 13) for hex, token in view.tokens.items() if token
        ]
        marks += [_disc(view, rider.hex, str(rider.seat), "#fff", 26) for rider in view.riders]
        board, end, _ = _board(view.track).rpartition("</svg>")
        return "".join([board, *marks, end])


def _one_hot(value: object, among: Iterable[object]) -> list[float]:
    return [value == option for option in among]


def _race(view: View) -> Iterator[float]:
    yield view.round / view.rules.race.last_round
    yield from _one_hot(view.weather, view.rules.weathers)
    yield from (view.bag[hazard] / view.rules.race.tokens_of_each for hazard in HAZARDS)


def _decision(view: View) -> Iterator[float]:
    question, move, top = view.question, view.move, view.rules.speed.top
    stage = question.about if question else view.phase
    yield from _one_hot(stage, ("dial", "cards", "move", "trick", "reroll", "save", "contact"))
    check = question.check if question else None
    yield from (check.dice / 5, check.need / 6) if check else (0, 0)
    moving = view.phase == "move" and move.seat == view.seat
    progress = (move.left / top, move.spare, move.shifts / 3, move.corners, move.air / top)
    yield from (moving * number for number in (1, move.steering_lost, *progress))


def _cards(view: View) -> Iterator[float]:
    for card in CARDS:
        yield view.hand.count(card) / view.rules.hand.size
        yield view.me.played.count(card) / view.rules.hand.size
        yield view.discards.get(card, 0) / view.rules.cards[card].count


def _riders(view: View) -> Iterator[float]:
    """Yield the seat's own rider, then rivals from the nearest, then zeros for the empty seats."""
    left = view.track.hexes_left
    rivals = [rider for rider in view.riders if rider.seat != view.seat]
    rivals.sort(key=lambda rider: (abs(left[rider.hex] - left[view.me.hex]), rider.start))
    rows = [list(_rider(view, rider)) for rider in (view.me, *rivals)]
    for row in rows:
        yield from row
    yield from [0.0] * len(rows[0]) * (MOST_RIDERS - len(rows))


def _rider(view: View, rider: Rider) -> Iterator[float]:
    rules, left = view.rules, view.track.hexes_left
    yield from _one_hot(rider.status, ("riding", "finished", "dnf"))
    yield from _one_hot(rider.athlete, rules.athletes)
    yield from _one_hot(rider.gear, GEARS)
    yield from _one_hot(view.track.hexes[rider.hex].lane, _LANES)
    yield left[rider.hex] / view.track.length
    yield (left[view.me.hex] - left[rider.hex]) / DEPTH
    yield rider.velocity / rules.speed.top
    yield rider.stamina / rules.dashboard.stamina
    yield rider.integrity / rules.dashboard.integrity
    yield rider.heat / (rules.heat.tolerance + rider.talents.tolerance)
    yield rider.adrenaline / rules.dashboard.adrenaline
    yield (rider.wipeouts * rules.ledger.wipeout - rider.trick_seconds) / 60
    yield from (rider.down / 2, rider.gear_stuck / 2, rider.brakes_out / 2)
    yield from (rider.clean, rider.drafting, view.tokens.get(rider.hex) == "ice")
    yield rider.seat in view.order[view.turn :]


def _trail(view: View) -> Iterator[float]:
    """Yield each line, hex by hex, and zeros where it has left the trail."""
    start = view.track.hexes[view.me.hex]
    taken = {r.hex for r in view.riders if r.seat != view.seat and r.status == "riding"}
    width = len(_step(view, start, start, taken))
    for shifts in LINES:
        here, steps = start, 0
        ahead: list[Way] = ["ahead"] * (DEPTH - len(shifts))
        for way in (*shifts, *ahead):
            if way not in here.steps:
                break
            there = view.track.hexes[here.steps[way]]
            yield from _step(view, here, there, taken)
            here, steps = there, steps + 1
        yield from [0.0] * width * (DEPTH - steps)


def _step(view: View, origin: Hex, hex: Hex, taken: set[int]) -> list[float]:
    turns = hex.corner is not None and hex.corner != origin.corner
    return [
        *_one_hot(hex.lane, _LANES),
        (origin.elevation - hex.elevation) / view.rules.speed.steepest_slope,
        turns,
        0 if hex.corner is None else view.track.corners[hex.corner].bend / 180,
        hex.chasm,
        hex.finish,
        bool(hex.spot) and hex.index not in view.tokens,
        *_one_hot("ramp" if "ramp" in hex.spot else view.tokens.get(hex.index), _TOKENS),
        hex.index in taken,
    ]


def _disc(view: View, hex: int, label: str, fill: str, font_size: int) -> str:
    x, y = centre(view.track.hexes[hex])
    return (
        f'<g transform="translate({x:.1f} {y:.1f})">'
        f'<circle r="{0.7 * UNIT:g}" fill="{fill}" stroke="#000" stroke-width="3"/>'
        f'<text dy=".35em" text-anchor="middle" font-family="sans-serif" font-size="{font_size}">'
        f"{label}</text></g>"
    )
