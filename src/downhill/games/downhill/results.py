"""What is remembered of a finished race."""

from collections.abc import Sequence

from downhill.engine.match import AnyMatch
from downhill.games.downhill.bots.levels import levels
from downhill.games.downhill.modes import career
from downhill.games.downhill.mountain.sides import sectors
from downhill.games.downhill.rules.results import CupResult, Result
from downhill.games.downhill.rules.ruleset import NEWEST_EDITION
from downhill.games.downhill.rules.setup import NAMES, Setup
from downhill.games.downhill.tutorial import tutorial_track
from downhill.plugin.results import Placing, Results, has_bots, minutes

ANCHORS = {
    "random": 265,
    "level-1": 760,
    "level-2": 925,
    "level-3": 1000,
    "rookie": 1030,
    "level-4": 1090,
    "level-5": 1250,
    "level-6": 1425,
    "level-7": 1565,
    "pro": 1580,
    "level-8": 1625,
    "ace": 1625,
}
"""As `benchmarks/anchors.py` measures them."""


def title(match: AnyMatch) -> str:
    mode, track = match.setup.mode, str(match.setup.track.name)
    if mode == "world-cup":
        return NAMES[mode]
    return track if mode == "race" else f"{NAMES[mode]}: {track}"


def placings(match: AnyMatch) -> Sequence[Placing]:
    """Return the riders' places. All who didn't finish share the last."""
    rows = [row for row in match.standings if isinstance(row, Result)]
    if match.setup.mode == "elimination":
        return [
            Placing(row.seat, place, True, None, "Last one riding" if row.won else "Eliminated")
            for place, row in enumerate(rows, start=1)
        ]
    last = sum(row.status != "dnf" for row in rows) + 1
    return [
        Placing(row.seat, min(place, last), place < last, row.time, _summary(row))
        for place, row in enumerate(rows, start=1)
    ]


def _summary(row: Result) -> str:
    if row.time is None:
        return "Did not finish"
    return f"{row.points} points" if isinstance(row, CupResult) else minutes(row.time)


def unrated(match: AnyMatch) -> str | None:
    """Return the reason if it is the tutorial, or has bots where they weren't measured."""
    setup: Setup = match.setup
    if setup.track == tutorial_track():
        return "It was the tutorial."
    if not has_bots(match):
        return None
    if setup.rules.edition != NEWEST_EDITION:
        return "Bots are rated only in the newest edition."
    boxed = list(sectors().values())
    if any(it not in boxed for track in (setup.track, *setup.later_stages) for it in track.sectors):
        return "Bots are rated only on the sectors in the box."
    riders = zip(match.players, setup.athletes, strict=True)
    if any(player.bot and not isinstance(athlete, str) for player, athlete in riders):
        return "A bot rode a custom athlete."
    return None


def stage(match: AnyMatch) -> str | None:
    setup: Setup = match.setup
    if setup.mode != "race" or unrated(match):
        return None
    return career.stage_on(setup.track, [player.bot for player in match.players if player.bot])


def bot_name(bot: str) -> str:
    """Return a bot's name in a record.

    >>> bot_name("level-1"), bot_name("pro")
    ('Pip (level 1)', 'Pro')
    """
    level = levels().get(bot)
    return f"{level.name} ({bot.replace('-', ' ')})" if level else bot.capitalize()


RESULTS = Results(
    title=title,
    placings=placings,
    anchors=ANCHORS,
    bot_name=bot_name,
    unrated=unrated,
    career=career.chapters,
    stage=stage,
    competitions=True,
)
