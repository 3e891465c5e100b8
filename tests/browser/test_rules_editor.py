"""The rules editor, from the front page to the lab, the table and the printer."""

import pytest
from playwright.sync_api import expect

from downhill.lab import comparison
from tests.browser.visitor import serious_faults
from tests.printing.reading import Pdf


def number(page, label):
    return page.get_by_role("spinbutton", name=label, exact=True)


def show_group(page, title):
    page.get_by_role("navigation", name="Groups").get_by_role("button", name=title).click()


def give_name(page, name):
    page.get_by_label("Name of the new").fill(name)
    page.keyboard.press("Enter")


@pytest.mark.usefixtures("short_tracks")
def test_an_invented_card_is_compared_raced_and_printed(visitor, monkeypatch):
    monkeypatch.setattr(comparison, "MOST_RACES", 20)
    monkeypatch.setattr(comparison, "MOST_SECONDS", 200)
    monkeypatch.setattr(comparison, "RIDERS", ("rookie",))
    page = visitor.page
    page.goto("/")
    page.get_by_role("link", name="Make your own rules").click()
    show_group(page, "Cards")
    visitor.button("New card").click()
    give_name(page, "<b>Tailwind")
    number(page, "Copies").fill("200")
    number(page, "Velocity").fill("1")
    number(page, "Stamina").fill("2")
    preview = page.locator(".specimen .card").first
    expect(preview).to_have_text("<b>Tailwind+1 Velocity, +2 Stamina.")
    suit = preview.get_attribute("class")

    visitor.button("Compare").click()
    found = page.get_by_role("dialog", name="Comparison")
    expect(found).to_contain_text("20 paired races are too few")
    expect(found).to_contain_text("Cards played, of those drawn: <b>Tailwind")
    expect(found.get_by_role("row", name="Winning time")).to_contain_text("±")
    visitor.button("Close").click()

    visitor.button("Race").click()
    for _ in range(2):
        visitor.button("Remove seat 2").click()
    visitor.button("Start the race").click()
    visitor.play_until("cards")
    held = page.locator(".hand.open [data-card=b-tailwind]").first
    expect(held).to_contain_text("<b>Tailwind+1 Velocity, +2 Stamina.")
    expect(held).to_have_class(suit)
    held.click()
    visitor.confirm.click()
    expect(visitor.feed).to_contain_text("<b>Tailwind")

    page.go_back()
    visitor.button("Print").click()
    with page.expect_download() as kit:
        visitor.button("Download the PDF").click()
    assert "<b>tailwind" in Pdf(kit.value.path().read_bytes()).text.lower()


def test_work_is_checked_as_it_is_typed_outlasts_a_reload_and_is_saved(phone):
    page = phone.page
    page.goto("/#/rules/downhill")
    page.get_by_role("searchbox").fill("brakes overheat above")
    expect(page.locator(".rule:visible")).to_have_count(1)
    box = number(page, "Heat tolerated").element_handle()
    box.fill("99")
    expect(page.locator(".rule:visible")).to_contain_text("must be a whole number from 0 to 20")
    phone.button("Save").click()
    expect(page.locator(".toasts")).to_contain_text("Mend this first")
    page.keyboard.press("End")
    page.keyboard.press("Backspace")
    expect(phone.button("1 problem")).to_be_hidden()
    assert box.evaluate("box => [box === document.activeElement, box.value]") == [True, "9"]
    expect(page.locator(".rule:visible")).to_contain_text("Standard: 6")

    show_group(page, "Hazards")
    page.locator("[data-entry='hazards.mud'] summary").click()
    phone.button("Copy").click()
    give_name(page, "Crash")  # The rules keep that id for themselves.
    expect(page.locator("[data-entry='hazards.my-crash']")).to_contain_text("−3 Velocity")
    page.locator("[data-entry='hazards.mud']").get_by_role("button", name="Remove").click()
    page.get_by_label("Edition").select_option("First edition")
    expect(page.locator("[data-entry='hazards.mud']")).not_to_have_attribute("open", "")
    page.reload()
    show_group(page, "Your changes")
    expect(page.locator(".mark:visible")).to_have_text(["New", "Removed"])
    assert serious_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    with page.expect_download() as file:
        phone.button("Download").click()
    phone.button("Discard").click()
    phone.button("Discard them").click()
    expect(page.get_by_text("Nothing differs")).to_be_visible()
    page.get_by_label("Open").set_input_files(file.value.path())
    phone.button("Put it back").click()
    phone.button("Reset Heat tolerated").click()
    phone.button("Save").click()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    [kept] = page.evaluate("JSON.parse(localStorage['downhill.house-rules'])")
    assert list(kept) == ["name", "changes", "text", "edition", "names_edition"]
    assert (kept["edition"], len(kept["changes"])) == (1, 1)
    assert kept["changes"][0].startswith("New hazard: Crash")


def test_the_front_page_follows_rules_that_are_saved_and_then_edited(visitor):
    page = visitor.page
    page.goto("/#/toboggan")
    for link, dc in (("Make your own rules", "13"), ("Edit My rules", "15")):
        page.get_by_role("link", name=link).click()
        page.locator("[data-rule=dc] input").fill(dc)
        visitor.button("Save").click()
        expect(page.get_by_text("Saved", exact=True)).to_be_visible()
        page.get_by_role("link", name="Home").click()
        expect(page.get_by_role("radio", name="My rules")).to_be_checked()
        expect(number(page, "DC")).to_have_value(dc)
    visitor.button("Run it online").click()
    expect(page.get_by_text("Dc: 15 instead of")).to_be_visible()
    visitor.button("Drop them").click()
    expect(page.get_by_label("Difficulty")).to_contain_text("The course's own")


def test_a_commented_file_is_edited_as_a_copy_and_its_empty_card_is_pointed_out(visitor):
    page = visitor.page
    page.goto("/")
    text = b'cards.dud = { name = "Dud" }  # To do.'
    file = {"name": "Mine.toml", "mimeType": "text/plain", "buffer": text}
    page.get_by_label("Open a rules file").set_input_files(file)
    expect(page.get_by_role("alertdialog")).to_contain_text("cards.dud: Dud has no effect.")
    visitor.button("OK").click()
    page.get_by_role("link", name="Rules editor").click()
    expect(page.get_by_role("alertdialog")).to_contain_text("doesn't keep a file's comments")
    visitor.button("OK").click()
    visitor.button("1 warning").click()
    expect(page.get_by_text("Dud has no effect.")).to_be_visible()
    number(page, "Velocity").fill("1")
    expect(visitor.button("1 warning")).to_be_hidden()
    visitor.button("Save").click()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    copy, original = page.evaluate("JSON.parse(localStorage['downhill.house-rules'])")
    assert (copy["name"], original["text"]) == ("Mine (edited)", text.decode())


def test_toboggans_naturals_are_ticked_and_its_builders_chances_follow_the_rules(visitor):
    page = visitor.page
    page.goto("/#/rules/toboggan")
    naturals = page.get_by_role("checkbox", name="Natural 1s and 20s")
    expect(naturals).to_have_js_property("indeterminate", True)
    naturals.check()
    page.locator("[data-rule=dc] input").fill("25")
    visitor.button("Save").click()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    [kept] = page.evaluate("JSON.parse(localStorage['downhill.house-rules.toboggan'])")
    assert "Naturals: yes instead of the track's own" in kept["changes"]

    page.goto("/#/build/toboggan")
    party = page.get_by_role("region", name="The party's chances")
    expect(party).to_contain_text("These rules set the DC to 25")
    hard = float(party.locator("meter").get_attribute("value"))
    party.get_by_label("Rules").select_option("Standard")
    expect(visitor.button("Find the DC")).to_be_visible()
    expect(party.get_by_role("list")).to_have_attribute("aria-busy", "false")
    assert float(party.locator("meter").get_attribute("value")) > hard
