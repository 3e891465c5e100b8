"""A series' results, replay and review: their links, and their fit on the narrowest phone."""

from playwright.sync_api import expect

from tests.browser.designer import Designer
from tests.server.seats import SPRINT, Seats, ok

NARROW = {"viewport": {"width": 320, "height": 640}, "has_touch": True, "is_mobile": True}
RIDERS = [{"name": name, "bot": "rookie"} for name in ("Longest Name Of Them All", "Bo")]
_OFF_SCREEN = """all => all
  .filter(it => it.checkVisibility() && it.getBoundingClientRect().right > 320.5)
  .map(it => it.outerHTML.slice(0, 120))"""


def off_screen(part):
    part.wait_for()
    return part.locator("a, button, input, select, th, td, p, .moment").evaluate_all(_OFF_SCREEN)


def heats(server, runs):
    table = Seats.local(server, *RIDERS, options={"mode": "heats", "runs": runs, **SPRINT})
    table.standings()
    return table


def test_a_reviews_link_keeps_its_stage_and_its_moment(visitor, server):
    page, table = visitor.page, heats(server, 2)
    moments = ok(table.send("GET", "/seats/1/review?leg=1"))["moments"]
    # The page rewords a moment that names a rival, and opens on the first by itself.
    place, moment = next(it for it in enumerate(moments) if it[0] and "Runs" not in it[1]["why"])
    page.goto(f"/#/replay/{table.id}?review=1")
    panel = page.get_by_role("region", name="Review")
    panel.get_by_label("Which race").select_option(index=1)
    panel.get_by_role("list", name="Key moments").get_by_role("button").nth(place).click()
    page.wait_for_url(lambda url: f"at={moment['frame']}&" in url)

    page.reload()

    assert panel.get_by_label("Which race").input_value() == "2. Alpine Sprint"
    expect(panel.locator(".detail:visible")).to_contain_text(moment["why"])
    expect(page.locator(".sketch :is(.taken, .advised)")).to_have_count(2)
    visitor.button("Next action (→)").click()
    page.wait_for_url(lambda url: url.endswith("&review=1&leg=1"))


def test_nothing_is_cut_off_at_320_pixels(arrive, server):
    visitor, table = arrive(NARROW), heats(server, 4)
    page = visitor.page
    page.goto("/")
    assert off_screen(page.locator(".lobby")) == []
    visitor.button("Seat 1: build a custom athlete").tap()
    assert off_screen(page.get_by_role("dialog")) == []

    page.goto(f"/#/table/{table.id}")
    assert off_screen(visitor.results) == []
    expect(visitor.results.get_by_role("table", name="Standings")).to_contain_text("Total")
    assert visitor.results.locator("tbody th").first.bounding_box()["width"] > 200

    frames = table.update()["frames"]
    at = max(n for n, frame in enumerate(frames) if frame["scene"]["phase"] == "paddock")
    page.goto(f"/#/replay/{table.id}?at={at}&review=0")
    assert off_screen(page.get_by_role("region", name="The paddock")) == []
    assert off_screen(page.get_by_role("group", name="Replay", exact=True)) == []
    assert off_screen(page.locator(".review .sum").locator("..")) == []

    Designer(visitor)
    assert off_screen(page.locator(".builder .bar")) == []
