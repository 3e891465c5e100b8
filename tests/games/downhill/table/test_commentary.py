from typing import get_args

import msgspec

from downhill.games.downhill.rules import events
from downhill.games.downhill.rules.vocabulary import RuleCause
from downhill.games.downhill.table.commentary import CAUSES
from downhill.server.compute.jobs.rulebook import render
from tests.games.downhill.positions import GAME, PLUGIN, race


def test_every_cause_is_worded_and_links_to_a_rule():
    assert set(CAUSES) == set(get_args(RuleCause))
    rulebook = render(PLUGIN.rulebook_text())
    assert all(f'id="{rule}"' in rulebook for _, rule in CAUSES.values())


def test_every_cost_and_roll_of_a_race_is_itemised():
    rulebook = render(PLUGIN.rulebook_text())
    match = race(1, ("rookie", "random", "random"))
    for state, happened in match.history:
        for event in happened:
            note = PLUGIN.presenter.tell(event, GAME.view(state, None), "ABC")
            if isinstance(event, events.Moved) or getattr(event, "cause", "") == "gear":
                continue
            assert f'id="{note.rule}"' in rulebook, event


def test_every_decision_of_a_race_has_a_prompt():
    kinds = set()
    for state, _ in race(2, ("rookie", "rookie", "random")).history[::3]:
        for seat in GAME.deciders(state):
            prompt = msgspec.to_builtins(PLUGIN.presenter.prompt(GAME.view(state, seat)))
            kinds.add(prompt["kind"])
            assert all("forecast" in dial or dial["refusal"] for dial in prompt.get("dials", ()))
    assert kinds >= {"dial", "cards", "move"}
    assert "wait" not in kinds
