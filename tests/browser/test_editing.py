"""What is being typed or chosen in the builders and on the front page stays as it is."""

from playwright.sync_api import expect

from tests.browser.designer import Designer


def hold_back(page, url):
    """Keep the next such request waiting. Returns the list that it will appear in."""
    held = []
    page.route(url, lambda route: held.append(route), times=1)
    return held


def test_the_answer_to_one_field_leaves_the_next_alone(visitor):
    page, designer = visitor.page, Designer(visitor, "/#/build/toboggan")
    rows, dc = (page.get_by_label(label, exact=True) for label in ("Rows", "DC"))
    held = hold_back(page, "**/builder/sketch")
    rows.fill("20")
    with page.expect_request("**/builder/sketch"):
        page.get_by_label("Avalanche").click()
    dc.fill("1")

    held[0].continue_()
    expect(page.get_by_label("Rows a turn")).to_be_visible()
    designer.settle()
    assert dc.input_value() == "1"
    page.keyboard.type("5")
    page.keyboard.press("Enter")

    expect(page.locator(".heading")).to_contain_text("20 rows · 4 lanes · DC 15")


def test_a_rules_file_that_arrives_leaves_the_focus_alone(visitor):
    page = visitor.page
    page.goto("/")
    held = hold_back(page, "**/house-rules?*")
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": b"ledger.wipeout = 99"}
    with page.expect_request("**/house-rules?*"):
        page.get_by_label("Open a rules file").set_input_files(file)
    standard = page.get_by_role("radio", name="Standard")
    standard.focus()

    held[0].continue_()

    expect(page.get_by_role("radio", name="mine")).to_be_checked()
    assert standard.evaluate("radio => radio === document.activeElement")


def test_a_build_over_budget_is_not_shared_and_survives_tidying_the_shelf(visitor):
    page = visitor.page
    page.goto("/")
    visitor.button("Seat 1: build a custom athlete").click()
    name = page.get_by_role("dialog").get_by_label("Name")
    name.fill("Owl")
    visitor.button("Save and ride").click()
    visitor.button("Seat 1: build a custom athlete").click()
    name.fill("Night ")
    for perk in ("Flow", "Big Legs"):
        page.get_by_role("dialog").get_by_label(perk).check()
    assert visitor.button("Share").is_disabled()

    visitor.button("Forget Owl").click()

    assert name.input_value() == "Night "
    page.get_by_role("dialog").get_by_label("Flow").uncheck()
    expect(visitor.button("Share")).to_be_enabled()


def test_a_bot_is_chosen_by_typing_its_name(visitor):
    page = visitor.page
    page.goto("/")
    menu = page.get_by_label("Seat 1: played by")

    menu.press_sequentially("Bot: a")

    assert menu.input_value() == "ace"
    expect(page.locator(".seats .player").first).to_contain_text("plays to win")
    expect(page.locator(".next-race")).to_contain_text("watch 4 bots")
