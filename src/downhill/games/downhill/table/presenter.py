"""Downhill behind the presenter protocol."""

from collections.abc import Mapping, Sequence

from downhill.engine.game import Event
from downhill.games.downhill.rules import events as ev
from downhill.games.downhill.rules.actions import Action, Contact, Step
from downhill.games.downhill.rules.view import View
from downhill.games.downhill.table import board, commentary, lobby, prompts, public_view, scenes
from downhill.plugin.presenter import AutoAnswer, Commitment, Presenter

# Answers that a rider gives in advance, so that a round needn't wait for them.
_AUTO_ANSWERS = (
    AutoAnswer("contact", "On contact", {"ask": "Ask me", "pay": "Brace", "roll": "Roll for it"}),
    AutoAnswer(
        "obvious",
        "With only one sensible answer",
        {"ask": "Ask me", "play": "Play it (rivals may guess my hand)"},
    ),
)


def _auto_answer(view: View, actions: Sequence[Action], given: Mapping[str, str]) -> Action | None:
    contact = given.get("contact", "ask")
    if contact != "ask" and (answer := Contact(pay=contact == "pay")) in actions:
        return answer
    return prompts.obvious(view, actions) if given.get("obvious") == "play" else None


def _surprises(events: Sequence[Event]) -> bool:
    return any(
        isinstance(it, ev.Mishap | ev.TurnedUp | ev.RoundBegan | ev.MoveBegan) for it in events
    )


def _reveals(events: Sequence[Event]) -> bool:
    return any(isinstance(it, ev.Declared | ev.TurnedUp | ev.Placed) for it in events)


def _is_step(action: Action, events: Sequence[Event]) -> bool:
    return isinstance(action, Step) or any(isinstance(it, ev.Moved) for it in events)


def _commitment(view: View) -> Commitment[Action] | None:
    if not view.rules.switches.steps_are_final:
        return None
    return Commitment(rule="A step is never taken back.", covers=_is_step)


PRESENTER = Presenter(
    board=board.board,
    scene=scenes.scene,
    prompt=prompts.prompt,
    tell=commentary.tell,
    lobby=lobby.lobby,
    public_view=public_view.public_view,
    obvious=prompts.obvious,
    auto_answers=_AUTO_ANSWERS,
    auto_answer=_auto_answer,
    surprises=_surprises,
    reveals=_reveals,
    commitment=_commitment,
)
