"""Use the release's page until it has written every key of the browser's storage."""

from playwright.sync_api import expect, sync_playwright

from run import find_browser
from tests.browser.designer import Designer
from tests.browser.visitor import DESKTOP, Visitor
from tests.released.making.tables import time_attack

DESIGNS = {"downhill": "Chèvre <Run>", "toboggan": "Troll Café", "road": "Col d'Été"}
# A headless browser refuses notifications, whatever it is granted.
_ALLOW = "Notification.requestPermission = async () => 'granted'"


def browse(http, devices, files):
    """Return the storage, and a builder link for each game. It adds to `devices` and `files`."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        page = browser.new_page(base_url=str(http.base_url), reduced_motion="reduce", **DESKTOP)
        page.add_init_script(_ALLOW)
        visitor = Visitor(page)
        links = {game: _design(visitor, game, files) for game in DESIGNS}
        _visit_tables(visitor, devices)
        devices["ranked"] = _ride_a_best(visitor, http)
        _choose(visitor, files)
        return {"links": links, "storage": page.evaluate("({ ...localStorage })")}


def _design(visitor, game, files):
    page = visitor.page
    page.goto("about:blank")
    designer = Designer(visitor, f"/#/build/{game}")
    page.get_by_label("Name", exact=True).fill(DESIGNS[game])
    expect(page.get_by_role("heading", level=1)).to_have_text(DESIGNS[game])
    stroke = {
        "downhill": ("Ice", "1H15"),
        "toboggan": ("Severe", "Lane 1, row 5"),
        "road": ("Blacken", "Row 8, lane 1"),
    }
    designer.paint(*stroke[game])
    link, text = designer.shared()
    suffix = "txt" if game == "toboggan" else "toml"
    (files / f"{game}.track.built.{suffix}").write_text(text, encoding="utf-8")
    if game == "road":
        visitor.button("Race").click()
        page.get_by_label("Seat 2: name").fill("Test team")
        visitor.button("Cancel").click()
    return {"name": DESIGNS[game], "link": link[link.index("#") :], "text": text}


def _visit_tables(visitor, devices):
    page = visitor.page
    page.goto(f"/#/table/{devices['lobby'].id}")
    page.get_by_label("Your name").first.fill("Ann")
    for name, device in devices.items():
        if name != "rematch":
            host, *seats = device.secrets
            visitor.hold(device.id, seats, host)
        page.goto("/styles/icon.svg")
        page.goto(f"/#/table/{device.id}")
        visitor.settle()
        if name == "road":
            if page.locator(".hand-over button").count():
                visitor.accept()
            visitor.button("Got it").click()
            visitor.button("Sound").click()


def _ride_a_best(visitor, http):
    """A release's server takes no seed, and only a run that gets down is ranked."""
    while True:
        run = time_attack(http)
        visitor.hold(run.id, run.secrets[1:], run.secrets[0])
        visitor.page.goto(f"/#/table/{run.id}")
        visitor.page.reload()
        visitor.play_until("over")
        if run("GET", "/state")["standings"][0]["time"]:
            expect(visitor.results).to_contain_text("A personal best!")
            return run
        run("DELETE")


def _choose(visitor, files):
    page = visitor.page
    page.goto("/#/road")
    page.locator("label", has_text=DESIGNS["road"]).click()
    page.get_by_label("Open a rules file").set_input_files(files / "road.rules.saved.toml")
    expect(page.locator(".next-race")).to_contain_text("house rules")

    page.goto("/#/toboggan")
    page.locator("label", has_text=DESIGNS["toboggan"]).click()
    page.get_by_label("Seat 1: name").fill("Bard")
    page.get_by_label("Dexterity").fill("5")
    page.keyboard.press("Tab")
    visitor.button("Print a kit").click()
    page.get_by_label("Paper").select_option("US Letter")
    visitor.button("Close").click()

    page.goto("/#/")
    page.locator("label", has_text=DESIGNS["downhill"]).click()
    page.get_by_label("Open a rules file").set_input_files(files / "downhill.rules.example.toml")
    expect(page.get_by_role("radio", name="Big brakes")).to_be_checked()
    page.get_by_label("Notify me on my turn").check()
    page.get_by_label("Seat 1: name").fill("Ann")
    visitor.button("Seat 1: build a custom athlete").click()
    builder = page.get_by_role("dialog", name="Build an athlete")
    builder.get_by_label("Name").fill('Snow "Hare"')
    builder.get_by_label("Cat Feet").check()
    with page.expect_download() as download:
        visitor.button("Share").click()
    download.value.save_as(files / "downhill.build.shared.toml")
    visitor.button("Save and ride").click()
