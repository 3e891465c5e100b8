"""Today's page, in a browser whose storage a release's page wrote."""

import pytest
from playwright.sync_api import expect

from tests.browser.designer import Designer
from tests.released.conftest import server  # noqa: F401 (on the release's data)
from tests.released.releases import RELEASES, read

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


@pytest.fixture
def kept(release):
    return read(release / "browser.json")


@pytest.fixture
def page(visitor, kept):
    visitor.page.goto("/healthz")
    visitor.page.evaluate("storage => Object.assign(localStorage, storage)", kept["storage"])
    return visitor.page


def test_the_front_pages_keep_their_races_designs_builds_and_choices(release, kept, page, visitor):
    names = {game: design["name"] for game, design in kept["links"].items()}
    page.goto("/")
    races = page.get_by_role("region", name="My races")
    for table in read(release / "tables.json").values():
        expect(races.locator(f'a[href="#/table/{table["id"]}"]')).to_be_attached()
    expect(page.get_by_role("radio", name=names["downhill"])).to_be_checked()
    expect(page.get_by_role("radio", name="Big brakes")).to_be_checked()
    expect(page.get_by_label("Seat 1: name")).to_have_value("Ann")
    visitor.button("Seat 1: build a custom athlete").click()
    expect(page.get_by_role("list", name="Saved builds")).to_contain_text('Snow "Hare"')
    expect(page.get_by_label("Cat Feet")).to_be_checked()
    page.keyboard.press("Escape")

    page.get_by_role("group", name="Mode").get_by_text("Time Attack", exact=True).click()
    page.get_by_role("radio", name="Standard").check()
    page.get_by_role("group", name="Track").locator(".name", has_text="Gauntlet").click()
    page.get_by_label("Edition", exact=True).select_option("First edition")
    expect(page.get_by_text("Chase your best")).to_be_visible()
    expect(page.get_by_role("table", name="Leaderboard")).to_contain_text("Ann")

    page.goto("/#/toboggan")
    expect(page.get_by_role("radio", name=names["toboggan"])).to_be_checked()
    expect(page.get_by_label("Seat 1: name")).to_have_value("Bard")
    expect(page.get_by_label("Dexterity")).to_have_value("5")
    visitor.button("Print a kit").click()
    expect(page.get_by_label("Paper").locator(":checked")).to_have_text("US Letter")

    page.goto("/#/road")
    expect(page.get_by_role("radio", name=names["road"])).to_be_checked()
    expect(page.locator(".next-race")).to_contain_text("house rules")


def test_the_seats_and_the_crown_are_still_this_browsers(release, page, visitor):
    tables = read(release / "tables.json")
    page.goto(f"/#/table/{tables['rematch']['id']}")
    expect(visitor.button("Start the race")).to_be_visible()
    page.goto(f"/#/table/{tables['chase']['id']}")
    expect(visitor.button("Game master")).to_be_visible()
    expect(visitor.button("Sound")).to_have_attribute("aria-pressed", "true")

    page.goto(f"/#/table/{tables['half-dialled']['id']}")
    expect(visitor.button("Game master")).to_have_count(0)
    if visitor.settle() == "hand-over":
        visitor.accept()
    assert visitor.settle() == "dial"
    with page.expect_response("**/actions") as dialled:
        visitor.accept()
    assert dialled.value.ok


def test_each_design_opens_with_its_history(kept, page, visitor):
    for game, design in kept["links"].items():
        page.goto(f"/#/build/{game}")
        expect(page.get_by_role("heading", level=1)).to_have_text(design["name"])
        designer = Designer(visitor, None)
        assert designer.shared()[1] == design["text"]
        for _ in range(2):
            designer.click("Undo")
        expect(page.get_by_role("heading", level=1)).to_contain_text("My ")
