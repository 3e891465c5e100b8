"""Where a player's time is lost: the reviews of their recent races, added up."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from downhill.engine.errors import DownhillError
from downhill.games import find_plugin
from downhill.plugin.coach import DICE, Topic
from downhill.server.compute.jobs import results as jobs
from downhill.server.errors import LimitError, StorageError, WorkerError
from downhill.server.results.digests import Digest, Unit
from downhill.server.storage.changes import as_text
from downhill.server.storage.store import Store

RECENT = 10
_LUCK = Topic("The dice", "No decision's fault. Over many races, it evens out.")
_RECENT = """SELECT race_id, seat, tables.id, title, digest
    FROM results CROSS JOIN races ON races.id = race_id
    LEFT JOIN tables ON tables.id = table_id LEFT JOIN reviews USING (race_id, seat)
    WHERE player_id = ? AND race_game = ? AND NOT covered AND digest IS NOT '[]'
        AND (tables.id IS NOT NULL OR digest IS NOT NULL)
    ORDER BY race_id DESC LIMIT ?"""
_KEEP = "INSERT OR IGNORE INTO reviews SELECT id, ?, ? FROM races WHERE id = ? AND table_id = ?"

Runner = Callable[[Callable[[], list[Digest]]], Awaitable[list[Digest]]]


class WorstMoment(Struct, kw_only=True):
    table: str
    title: str
    seat: int
    leg: int
    lost: float
    round: int
    frame: int
    moment: int | None
    what: str


class Loss(Struct, kw_only=True):
    name: str
    tip: str
    mean: float
    """A race. For good luck, below 0."""
    worst: WorstMoment | None
    """Of the races that still have a replay."""


class Losses(Struct, kw_only=True):
    waiting: int
    """The recent races that have yet to be reviewed."""
    totals: list[float] = []
    """What decisions lost in each race that has been, oldest first. Each leg counts as a race."""
    unit: Unit = "s"
    decisions: list[Loss] = []
    """The costliest first."""
    dice: Loss | None = None


class _Race(NamedTuple):
    number: int
    seat: int
    table: str | None
    title: str
    stored: str | None


class _Leg(NamedTuple):
    race: _Race
    number: int
    digest: Digest


def losses(store: Store, player: str, game: str) -> Losses:
    """Return the sum of the reviews that have been made so far."""
    races, coach = _recent(store, player, game), find_plugin(game).coach
    waiting = sum(race.stored is None for race in races)
    legs = [
        _Leg(race, number, digest)
        for race in reversed(races)
        for number, digest in enumerate(msgspec.json.decode(race.stored or "[]", type=list[Digest]))
    ]
    if not legs or not coach:
        return Losses(waiting=waiting)
    decisions = [_loss(legs, kind, topic) for kind, topic in coach.topics.items()]
    return Losses(
        waiting=waiting,
        totals=[sum(leg.digest.lost.get(kind, 0) for kind in coach.topics) for leg in legs],
        unit=legs[-1].digest.unit,
        decisions=sorted(decisions, key=lambda loss: -loss.mean),
        dice=_loss(legs, DICE, _LUCK),
    )


async def review_next(store: Store, player: str, game: str, run: Runner) -> None:
    """Review the latest of the recent races that waits for it, if any does, and keep the result."""
    race = next((it for it in _recent(store, player, game) if it.stored is None), None)
    if race is None or race.table is None:
        return
    try:
        digests = await run(partial(jobs.digests, store.read(race.table), race.seat))
    except (LimitError, StorageError, WorkerError):
        raise
    except DownhillError:
        digests = []  # It can't be reviewed, and mustn't hold up the others.
    await store.write((_KEEP, (race.seat, as_text(digests), race.number, race.table)))


def _recent(store: Store, player: str, game: str) -> list[_Race]:
    """Return the latest races that no bot played for them, with a review or a table to make one."""
    coach = find_plugin(game).coach
    rows = store.rows(_RECENT, player, game, RECENT) if coach and coach.topics else []
    return [_Race(*row) for row in rows]


def _loss(legs: Sequence[_Leg], kind: str, topic: Topic) -> Loss:
    moments = [
        WorstMoment(table=race.table, title=race.title, seat=race.seat, leg=number, **asdict(slip))
        for race, number, digest in legs
        if race.table and (slip := digest.worst.get(kind)) and slip.lost > 0
    ]
    return Loss(
        name=topic.name,
        tip=topic.tip,
        mean=fmean(leg.digest.lost.get(kind, 0) for leg in legs),
        worst=max(moments, key=lambda moment: moment.lost, default=None),
    )
