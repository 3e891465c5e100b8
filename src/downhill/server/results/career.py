"""How far a player has come in a game's career. It all follows from their results."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from downhill.games import find_plugin
from downhill.plugin.results import Stage
from downhill.server.storage.store import Store

_WINS = """SELECT stage, unrated IS NULL, summary, tables.id
    FROM results CROSS JOIN races ON races.id = race_id LEFT JOIN tables ON tables.id = table_id
    WHERE player_id = ? AND game = ? AND stage IS NOT NULL
    ORDER BY unrated IS NULL, time DESC"""


class StageWin(Struct):
    star: bool
    """Whether it was rated, and so had no hint or undo."""
    summary: str
    table: str | None


class CareerStage(Struct):
    id: str
    name: str
    bots: Sequence[str]
    options: Mapping[str, Any]
    best: StageWin | None
    """The quickest of the starred wins, or else of the others."""


class CareerChapter(Struct, kw_only=True):
    name: str
    about: str
    rival: str
    rival_name: str
    points: int | None
    """The rival's rating."""
    open: bool
    stages: list[CareerStage]


class Career(Struct):
    chapters: list[CareerChapter]
    next: CareerStage | None
    """The first that is still to be won, or else the first that has no star."""


def career(store: Store, player: str | None, game: str) -> Career:
    """Return the game's career, as far as the player has come. With no player, it is unbegun."""
    results = find_plugin(game).results
    wins = {id: StageWin(bool(star), *win) for id, star, *win in store.rows(_WINS, player, game)}

    def progress(stage: Stage) -> CareerStage:
        return CareerStage(*stage, wins.get(stage.id))

    chapters, is_open = [], True
    for name, about, rival, stages in results.career():
        chapter = CareerChapter(
            name=name,
            about=about,
            rival=rival,
            rival_name=results.bot_name(rival),
            points=results.anchors.get(rival),
            open=is_open,
            stages=list(map(progress, stages)),
        )
        chapters.append(chapter)
        is_open = is_open and all(stage.id in wins for stage in stages)
    every = [stage for chapter in chapters for stage in chapter.stages]
    left = [it for it in every if not it.best] + [
        it for it in every if it.best and not it.best.star
    ]
    return Career(chapters, left[0] if left else None)
