"""Choosing among the lines of a move."""

from playwright.sync_api import expect

from tests.browser.visitor import MOST_DECISIONS


def ride_until(visitor, wanted):
    """Play the tutorial until a hex has the lines wanted. Selects that hex, and returns them."""
    page = visitor.page
    for _ in range(MOST_DECISIONS):
        # The dice may bring no such hex in a whole run.
        if page.url == "about:blank" or visitor.settle() == "over":
            page.goto("/")
            visitor.button("Learn to ride").click()
        if visitor.settle() != "move":
            visitor.accept()
            continue
        prompt = visitor.call("/_api/tables/{}/update?seat=0")["seat"]["prompt"]
        for hex, lines in prompt["lines"].items():
            if lines[0]["complete"] and wanted(lines):
                letter = page.locator(f".chance[data-hex='{hex}'] .letter").text_content()
                chips = page.get_by_role("radiogroup", name="Destination")
                chips.locator(f"[aria-label^='{letter} ']").focus()
                return lines
        visitor.accept()
    raise AssertionError("No such hex came up.")


def ridden(visitor):
    with visitor.page.expect_request("**/actions") as request:
        visitor.confirm.click()
    return request.value.post_data_json["actions"]


def test_another_way_to_the_same_hex(visitor):
    lines = ride_until(visitor, lambda lines: len(lines) > 1)

    visitor.page.get_by_role("button", name="Line 2:").click()

    assert ridden(visitor) == lines[1]["actions"]


def test_paying_stamina_keeps_the_line_cards(visitor):
    line, *_ = ride_until(visitor, lambda lines: lines[0]["actions_keeping_lines"])
    price = visitor.page.locator(".readout")
    expect(price).to_contain_text("Line card")

    visitor.button("Pay Stamina").click()

    expect(price).not_to_contain_text("Line card")
    expect(price).to_contain_text("Stamina")
    assert ridden(visitor) == line["actions_keeping_lines"]
