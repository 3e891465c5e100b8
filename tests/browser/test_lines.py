"""Choosing among the lines of a move. The server's seed decides which moves have a choice."""

from playwright.sync_api import expect

from tests.browser.visitor import actions_in


def choose_hex(visitor, wanted, move):
    """On that move of the tutorial, select a hex that has the lines wanted, and return them."""
    page = visitor.page
    page.goto("/")
    visitor.button("Learn to ride").click()
    visitor.play_until("move")
    for _ in range(move - 1):
        visitor.accept()
        visitor.play_until("move")
    prompt = visitor.call("/_api/tables/{}/update?seat=0")["seat"]["prompt"]
    hex, lines = next(
        (hex, lines)
        for hex, lines in prompt["lines"].items()
        if lines[0]["complete"] and wanted(lines)
    )
    letter = page.locator(f".chance[data-hex='{hex}'] .letter").text_content()
    chips = page.get_by_role("radiogroup", name="Destination")
    chips.locator(f"[aria-label^='{letter} ']").focus()
    return lines


def ridden(visitor):
    with visitor.page.expect_request("**/actions") as request:
        visitor.confirm.click()
    return actions_in(request.value)


def test_another_way_to_the_same_hex(visitor):
    lines = choose_hex(visitor, lambda lines: len(lines) > 1, move=4)

    visitor.page.get_by_role("button", name="Line 2:").click()

    assert ridden(visitor) == lines[1]["actions"]


def test_paying_stamina_keeps_the_line_cards(visitor):
    line, *_ = choose_hex(visitor, lambda lines: lines[0]["keeping_lines"], move=2)
    price = visitor.page.locator(".readout")
    expect(price).to_contain_text("Line card")

    visitor.button("Pay Stamina").click()

    expect(price).not_to_contain_text("Line card")
    expect(price).to_contain_text("Stamina")
    assert ridden(visitor) == line["keeping_lines"]["actions"]
