"""On a shared screen, a curtain follows whatever brought someone else to look at it."""

from random import Random

import msgspec
from playwright.sync_api import expect

from downhill.engine.chance import RandomChance
from downhill.engine.match import Match
from downhill.engine.record import Player
from downhill.games import PLUGINS
from tests.server.seats import SPRINT


def kind_of_decision(state):
    return state.question.about if state.question else state.phase


def played_until(options, found, seed):
    """Two people's game, wound back to where `found` says of the decisions that were made."""
    plugin, players = PLUGINS["downhill"], [Player("Kim"), Player("Lou")]
    bot = plugin.bots["rookie"].make()
    rng = Random(seed)
    match = Match(
        plugin.game, plugin.setup_from_lobby(2, options, rng), players, RandomChance(seed)
    )
    asked = []
    while match.deciders:
        seat = match.deciders[0]
        view, actions = match.view(seat), match.actions(seat)
        action = bot.choose(view, actions, rng)
        asked.append((seat, kind_of_decision(match.state), action))
        if steps := found(asked):
            match.rewind(len(asked) - steps)
            return match, asked[-steps:]
        match.play(seat, action)
    raise AssertionError(f"Seed {seed} doesn't lead to that position.")


def play(visitor, seat, action):
    decision = visitor.call(f"/api/v1/tables/{{}}/seats/{seat}/view")["decision"]
    answer = {"decision": decision, "action": msgspec.to_builtins(action)}
    visitor.call(f"/api/v1/tables/{{}}/seats/{seat}/actions", answer)


def pass_the_curtain(visitor, seat):
    visitor.button(f"I'm {('Kim', 'Lou')[seat]}").click()
    expect(visitor.prompt).to_be_visible()


def test_a_curtain_follows_a_contact_answered_in_the_open(visitor):
    def rides_into_the_other(asked):
        *_, (mover, move, _), (other, question, _) = [asked[0], *asked]
        bumped = (move, question) == ("move", "contact")
        return 2 if bumped and mover != other else 0

    # The mover is the Reckless Charger, who never checks, so the other is asked at once.
    match, [(mover, _, step), (other, _, _)] = played_until(SPRINT, rides_into_the_other, seed=30)
    visitor.resume(match)
    pass_the_curtain(visitor, mover)
    hand = visitor.page.locator("[data-card]")
    expect(hand.first).to_be_visible()

    play(visitor, mover, step)

    expect(visitor.prompt).to_contain_text(f"{match.players[other].name}: ")
    expect(visitor.page.locator("[data-card], .hand-over")).to_have_count(0)
    # With a name before it, this heading is too long for one line on the narrowest phone.
    visitor.page.set_viewport_size({"width": 320, "height": 640})
    expect(visitor.prompt.get_by_role("heading")).to_be_in_viewport(ratio=1)
    while visitor.settle() == "question":
        expect(hand).to_have_count(0)
        visitor.confirm.click()
    expect(visitor.button(f"I'm {match.players[mover].name}")).to_be_visible()
    expect(hand).to_have_count(0)


def test_a_curtain_follows_the_break_between_runs(visitor):
    def first_seat_ends_the_run(asked):
        *_, (last, move, _), (_, paddock, _) = [asked[0], *asked]
        ended = (move, paddock) == ("move", "paddock")
        return 2 if ended and last == 0 else 0

    options = SPRINT | {"mode": "heats"}
    match, [(_, _, step), _] = played_until(options, first_seat_ends_the_run, seed=4)
    visitor.resume(match)
    pass_the_curtain(visitor, 0)

    play(visitor, 0, step)

    expect(visitor.page.get_by_role("region", name="The paddock")).to_be_visible()
    while visitor.settle() == "paddock":
        expect(visitor.page.locator("[data-card]")).to_have_count(0)
        visitor.confirm.click()
    assert visitor.settle() == "hand-over"
    expect(visitor.page.locator("[data-card]")).to_have_count(0)
