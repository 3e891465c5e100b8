"""What the page is told agrees with the engine."""

from functools import partial
from random import Random

import pytest

from downhill.engine.chance import RandomChance
from downhill.engine.odds import outcomes
from downhill.games import PLUGINS
from downhill.games.road.game import foresee
from downhill.games.road.rules import events
from downhill.server.compute.jobs.rulebook import render

PLUGIN = PLUGINS["road"]
GAME = PLUGIN.game


def decisions(seed):
    rng, chance = Random(seed), RandomChance(seed)
    state, _ = GAME.start(PLUGIN.setup_from_lobby(3, {"track": "village-circuit"}, rng), chance)
    while deciders := GAME.deciders(state):
        view, actions = GAME.view(state, deciders[0]), GAME.actions(state, deciders[0])
        state, told = GAME.apply(state, deciders[0], rng.choice(actions), chance)
        yield view, actions, told


def mishap(event):
    match event:
        case events.Befell(what=what):
            return {"fell": "Fall", "punctured": "Puncture"}.get(what)
        case events.Rolled(risk="crack", safe=False):
            return "Crack"
    return None


def test_the_odds_shown_for_a_move_are_the_engines():
    seen = set()
    for view, _, _ in (each for seed in range(3) for each in decisions(seed)):
        for move in (m for it in PLUGIN.presenter.prompt(view).movers for m in it.moves):
            if "Runs into hidden weather" in move.notes:
                continue
            ends = list(outcomes(partial(foresee, view, move.action)))
            shown = {risk.name: risk.chance for risk in move.risks}
            seen |= shown.keys()
            for name in ("Crack", "Fall", "Puncture"):
                real = sum(p for p, told in ends if name in map(mishap, told))
                assert shown.get(name, 0) == pytest.approx(real)
    assert seen == {"Crack", "Fall", "Puncture"}


def test_every_event_is_told_with_its_rule_and_every_hint_is_legal():
    book = str(render(PLUGIN.rulebook_text()))
    for view, actions, told in decisions(1):
        assert all(choice.actions[0] in actions for choice in PLUGIN.coach.hint(view).choices)
        for event in told:
            assert f'{PLUGIN.presenter.tell(event, view, "ABC").rule}"' in book
