"""axe-core on every screen, at both sizes."""

from playwright.sync_api import expect

from tests.browser.visitor import serious_faults


def test_the_front_page_the_rulebook_and_the_tutorial(anyone):
    page = anyone.page
    page.goto("/")
    expect(anyone.button("Race now")).to_be_visible()
    assert serious_faults(page) == []

    anyone.button("Rules").click()
    expect(page.get_by_role("dialog", name="Rulebook")).to_be_visible()
    assert serious_faults(page) == []

    anyone.button("Close").click()
    anyone.button("Learn to ride").click()
    assert anyone.settle() == "dial"
    assert serious_faults(page) == []


def test_the_hand_over_and_a_move(anyone):
    anyone.sit_down(people=("Kim", "Lou"), bots=0)
    assert serious_faults(anyone.page) == []

    anyone.play_until("move")
    assert serious_faults(anyone.page) == []


def test_a_replay_and_the_results(anyone):
    anyone.page.goto(f"/#/replay/{anyone.finished_race()}?at=60")
    assert anyone.settle() == "replay"
    assert serious_faults(anyone.page) == []

    anyone.button("Results").click()
    assert serious_faults(anyone.page) == []
