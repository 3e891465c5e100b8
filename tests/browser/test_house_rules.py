"""House rules, from a file on disk to the table."""

import pytest
from playwright.sync_api import expect

NAME = "<b>Big</b> brakes"


def a_file(text):
    return {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode("utf-16")}


@pytest.mark.usefixtures("short_tracks")
def test_house_rules_are_checked_remembered_and_shown_at_the_table(visitor):
    page = visitor.page
    visitor.expect_refusal("400")
    page.goto("/")
    expect(page.get_by_role("radio", name="Standard")).to_be_checked()
    picker = page.get_by_label("Open a rules file")
    picker.set_input_files(a_file("heat.tolerence = 1"))
    expect(page.get_by_role("alertdialog")).to_contain_text("Did you mean 'heat.tolerance'?")
    visitor.button("OK").click()

    picker.set_input_files(a_file(f'name = "{NAME}"\nledger.wipeout = 99'))
    expect(page.get_by_role("radio", name=NAME)).to_be_checked()
    page.reload()
    expect(page.get_by_role("radio", name=NAME)).to_be_checked()
    expect(page.get_by_role("group", name="Ruleset")).to_contain_text("wipeout: 99 instead of")

    with page.expect_response("**/_api/tables/*") as introduction:
        visitor.button("Start the race").click()
    assert introduction.value.json()["board"]["ledger"]["wipeout"] == 99
    visitor.button(f"House rules: {NAME}").click()
    expect(page.get_by_role("dialog")).to_contain_text("Ledger, wipeout: 99 instead of")
    visitor.button("OK").click()

    page.get_by_role("link", name="Home").click()
    visitor.button(f"Forget {NAME}").click()
    expect(page.get_by_role("radio", name="Standard")).to_be_checked()
    expect(page.get_by_role("radio", name=NAME)).to_have_count(0)
