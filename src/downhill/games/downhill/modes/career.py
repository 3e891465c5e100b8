"""The solo career: the mountains to win against each level's rival."""

from collections.abc import Sequence
from functools import cache

import msgspec
from msgspec import Struct

from downhill.games.downhill.bots.levels import levels
from downhill.games.downhill.mountain.blueprint import Blueprint
from downhill.games.downhill.mountain.codex import codex
from downhill.games.downhill.mountain.sides import DATA
from downhill.plugin.results import Chapter, Stage


class _Entry(Struct, forbid_unknown_fields=True):
    name: str
    mountains: list[str]
    pack: list[str] = []


@cache
def chapters() -> Sequence[Chapter]:
    """Return one for each level, weakest first."""
    entries = msgspec.toml.decode((DATA / "career.toml").read_bytes(), type=dict[str, _Entry])
    return [_chapter(rival, entry) for rival, entry in entries.items()]


def stage_on(track: Blueprint, bots: Sequence[str]) -> str | None:
    """Return the id of the stage that has just these bots on that track, if there is one.

    >>> stage_on(codex()["alpine-sprint"], ["level-1"])
    'level-1/alpine-sprint'
    """
    stages = (it for chapter in chapters() for it in chapter.stages)
    alike = (it for it in stages if sorted(it.bots) == sorted(bots))
    return next((it.id for it in alike if codex()[it.options["track"]] == track), None)


def _chapter(rival: str, entry: _Entry) -> Chapter:
    def stage(track: str, *pack: str) -> Stage:
        return Stage(f"{rival}/{track}", codex()[track].name, (*pack, rival), {"track": track})

    *duels, final = entry.mountains
    stages = [*map(stage, duels), stage(final, *entry.pack)]
    return Chapter(entry.name, levels()[rival].style, rival, stages)
