"""A file's own athletes, cards, weather and hazard, from the front page to the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import serious_faults

RULES = b"""
cards.gust = { name = "Tail Gust", count = 200, velocity = 1, adrenaline = 2 }
athletes.owl = { name = "Night Owl", perks = ["big-rotors"] }
athletes.trickster = false
hazards.tar = { name = "Tar Pit", failure = "bog" }
"""
MISSING_SPRITES = """() => [...document.querySelectorAll("use")]
  .map((use) => use.getAttribute("href"))
  .filter((href) => !document.getElementById(href.slice(1)))"""


@pytest.mark.usefixtures("short_tracks")
def test_a_new_athlete_is_picked_and_plays_a_new_card(visitor):
    page = visitor.page
    page.goto("/")
    file = {"name": "night.toml", "mimeType": "text/plain", "buffer": RULES}
    page.get_by_label("Open a rules file").set_input_files(file)
    page.get_by_role("radiogroup", name="Seat 1: athlete").get_by_title("Night Owl").click()
    expect(page.get_by_title("Trickster")).to_have_count(0)
    page.reload()
    expect(page.get_by_role("heading", name="Night Owl")).to_be_visible()
    assert page.evaluate(MISSING_SPRITES) == []

    visitor.button("Start the race").click()
    visitor.play_until("cards")
    page.locator(".hand.open [data-card=gust]").first.click()
    expect(page.locator(".readout")).to_contain_text("+2 Adrenaline")
    assert page.evaluate(MISSING_SPRITES) == []
    assert serious_faults(page) == []
