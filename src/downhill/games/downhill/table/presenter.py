"""Downhill behind the presenter protocol."""

from collections.abc import Sequence

from downhill.engine.game import Event
from downhill.games.downhill.rules import events as ev
from downhill.games.downhill.table import board, commentary, lobby, prompts, public_view, scenes
from downhill.games.downhill.table.auto_answers import AUTO_ANSWERS, auto_answer
from downhill.plugin.presenter import Presenter


def _surprises(events: Sequence[Event]) -> bool:
    return any(
        isinstance(it, ev.Mishap | ev.TurnedUp | ev.RoundBegan | ev.MoveBegan) for it in events
    )


def _reveals(events: Sequence[Event]) -> bool:
    return any(isinstance(it, ev.Declared | ev.TurnedUp | ev.Placed) for it in events)


PRESENTER = Presenter(
    board=board.board,
    scene=scenes.scene,
    prompt=prompts.prompt,
    tell=commentary.tell,
    lobby=lobby.lobby,
    public_view=public_view.public_view,
    obvious=prompts.obvious,
    auto_answers=AUTO_ANSWERS,
    auto_answer=auto_answer,
    surprises=_surprises,
    reveals=_reveals,
)
