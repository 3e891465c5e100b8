"""A seat's view as numbers. Version 1 puts more numbers ahead of version 0's layout."""

from collections.abc import Callable, Iterator

from downhill.games.downhill.encoding.trail import DEPTH, LANES, trail
from downhill.games.downhill.encoding.vocabulary import Vocabulary
from downhill.games.downhill.mountain.ahead import ahead_of
from downhill.games.downhill.mountain.hexes import WAYS
from downhill.games.downhill.rules import drafting, elimination, series, steering
from downhill.games.downhill.rules.dials import GEARS
from downhill.games.downhill.rules.position import flag_is_out
from downhill.games.downhill.rules.ruleset import MOST_RIDERS
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.view import View, imagine
from downhill.plugin.encoder import Vector, one_hot, share, vector

_MODES = "race", "world-cup", "time-attack", "elimination", "heats"
_STRAINS = steering.FREE, steering.PAY, steering.ROLL, steering.WALL
_MINUTE = 60


def observe_v0(words: Vocabulary, view: View) -> Vector:
    riders = _each_rider(view, lambda rider: _dashboard(words, view, rider))
    numbers = [*_race(words, view), *_decision(view), *_cards(words, view), *riders]
    return vector(numbers, trail(view, words.hazards))


def observe_v1(words: Vocabulary, view: View) -> Vector:
    race = imagine(view)
    rivalry = _each_rider(view, lambda rider: _rivalry(view, rider))
    numbers = [*_meet(words, view, race), *_draft(race, view.me), *_ways(view, race), *rivalry]
    return vector([*numbers, *_series(view)], observe_v0(words, view))


def _race(words: Vocabulary, view: View) -> Iterator[float]:
    rules = view.rules.race
    yield view.round / rules.last_round
    yield from one_hot(view.weather, words.weathers)
    yield from [share(view.bag.get(hazard, 0), rules.tokens_of_each) for hazard in words.hazards]


def _decision(view: View) -> Iterator[float]:
    question, move, top = view.question, view.move, view.rules.speed.top
    stage = question.about if question else view.phase
    yield from one_hot(stage, ("dial", "cards", "move", "trick", "reroll", "save", "contact"))
    check = question.check if question else None
    yield from (check.dice / 5, check.need / 6) if check else (0, 0)
    moving = view.phase == "move" and move.seat == view.seat
    progress = (move.left / top, move.spare, move.shifts / 3, move.corners, move.air / top)
    yield from [moving * number for number in (1, move.steering_lost, *progress)]


def _cards(words: Vocabulary, view: View) -> Iterator[float]:
    size, cards, played = view.rules.hand.size, view.rules.cards, view.me.played
    for card in words.cards:
        yield share(view.hand.count(card), size)
        yield share(played.count(card), size)
        yield view.discards[card] / cards[card].count if card in view.discards else 0


def _each_rider(view: View, describe: Callable[[Rider], list[float]]) -> list[float]:
    """Return the seat's own rider, then rivals from the nearest, then zeros for the empty seats."""
    left, me = view.track.hexes_left, view.me
    rivals = [rider for rider in view.riders if rider.seat != view.seat]
    rivals.sort(key=lambda rider: (abs(left[rider.hex] - left[me.hex]), rider.start))
    numbers = describe(me)
    empty = [0.0] * len(numbers) * (MOST_RIDERS - len(view.riders))
    for rival in rivals:
        numbers += describe(rival)
    return numbers + empty


def _dashboard(words: Vocabulary, view: View, rider: Rider) -> list[float]:
    rules, left = view.rules, view.track.hexes_left
    return [
        *one_hot(rider.status, ("riding", "finished", "dnf")),
        *one_hot(rider.athlete, words.athletes),
        *one_hot(rider.gear, GEARS),
        *one_hot(view.track.hexes[rider.hex].lane, LANES),
        left[rider.hex] / view.track.length,
        (left[view.me.hex] - left[rider.hex]) / DEPTH,
        rider.velocity / rules.speed.top,
        rider.stamina / rules.dashboard.stamina,
        rider.integrity / rules.dashboard.integrity,
        share(rider.heat, rules.heat.tolerance + rider.talents.tolerance),
        share(rider.adrenaline, rules.dashboard.adrenaline),
        (rider.wipeouts * rules.ledger.wipeout - rider.trick_seconds) / _MINUTE,
        *(rider.down / 2, rider.gear_stuck / 2, rider.brakes_out / 2),
        *(rider.clean, rider.drafting, view.tokens.get(rider.hex) in rules.lookups.locking),
        rider.seat in view.order[view.turn :],
    ]


def _meet(words: Vocabulary, view: View, race: Race) -> Iterator[float]:
    meet, me = view.meet, view.me
    yield from one_hot(meet.mode, _MODES)
    yield from (meet.leg / len(meet.tracks), view.phase == "paddock", flag_is_out(race))
    yield share(view.round * view.rules.ledger.round, 2 * meet.trial.par) if meet.trial else 0
    yield meet.mode == "elimination" and race.under(me).sector <= elimination.next_cut(race)
    yield meet.injuries.get(me.seat, 0) / view.rules.dashboard.stamina
    owned = meet.upgrades.get(me.seat, ())
    yield from [upgrade in owned for upgrade in words.upgrades]


def _draft(race: Race, me: Rider) -> Iterator[float]:
    """Yield the wheel that could be followed, and how much of the move is a slingshot's."""
    wheel, top = drafting.rival_to_draft(race, me), race.rules.speed.top
    yield from (1, wheel.velocity / top) if wheel else (0, 0)
    yield drafting.draft_slingshot(race.rules, me.talents) / top
    yield race.move.spare / top if race.phase == "move" and race.move.seat == me.seat else 0


def _ways(view: View, race: Race) -> Iterator[float]:
    """Yield how far off the next features are, then each step's strain and the ground it gains."""
    me, left = view.me, view.track.hexes_left
    yield from [steps / DEPTH for steps in ahead_of(view.track, me.hex)]
    stepping = view.phase == "move" and view.move.seat == me.seat and not view.question
    steps = race.under(me).steps if stepping else {}
    for way in WAYS:
        yield from one_hot(steering.strain_of(race, me, way) if way in steps else None, _STRAINS)
        yield (left[me.hex] - left[steps[way]]) / 2 if way in steps else 0


def _rivalry(view: View, rider: Rider) -> list[float]:
    rules = view.rules
    return [
        rider.slingshot / rules.speed.top,
        rider.roosted / 3,
        rider.hex in view.track.within(view.me.hex, rules.draft.reach),
        rider.talents.ignores_contact,
        rider.status == "eliminated",
        view.ready[rider.seat],
        share(view.hand_sizes[rider.seat], 2 * rules.hand.size),
        share(len(rider.played), rules.hand.size),
    ]


def _series(view: View) -> list[float]:
    """Return each rider's place in the legs so far, and their points and time beside the seat's."""
    rows = series.standings(view.meet, view.rules)
    if not rows:
        return [0.0] * 3 * MOST_RIDERS
    totals = {
        row.seat: (1 - place / len(rows), getattr(row, "points", 0), row.time or 0)
        for place, row in enumerate(rows)
    }
    _, own_points, own_time = totals[view.me.seat]

    def describe(rider: Rider) -> list[float]:
        place, points, time = totals[rider.seat]
        lead = share(points - own_points, 2 * view.rules.cup.points[0])
        return [place, lead, (own_time - time) / _MINUTE]

    return _each_rider(view, describe)
