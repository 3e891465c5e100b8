"""Answers that a rider gives in advance, so that a round needn't wait for them."""

from collections.abc import Mapping, Sequence

from downhill.games.downhill.rules.actions import Action, Contact
from downhill.games.downhill.rules.view import View
from downhill.games.downhill.table.prompts import obvious
from downhill.plugin.presenter import AutoAnswer

AUTO_ANSWERS = (
    AutoAnswer("contact", "On contact", {"ask": "Ask me", "pay": "Brace", "roll": "Roll for it"}),
    AutoAnswer(
        "obvious",
        "With only one sensible answer",
        {"ask": "Ask me", "play": "Play it (rivals may guess my hand)"},
    ),
)


def auto_answer(view: View, actions: Sequence[Action], choices: Mapping[str, str]) -> Action | None:
    contact = choices.get("contact", "ask")
    if contact != "ask" and (answer := Contact(pay=contact == "pay")) in actions:
        return answer
    return obvious(view, actions) if choices.get("obvious") == "play" else None
