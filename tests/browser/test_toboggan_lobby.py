"""Toboggan's two lobbies keep what is typed, show the figures in force, and pass warnings on."""

from playwright.sync_api import expect

from tests.games.toboggan.test_spreadsheets import SAVED

STURDY = "title: Sturdy\ndc: 9\nstructure: 6\n. .\n. o\n. .\n"
NOTED = SAVED / "side-note-first.xlsx"
NARROW = {"width": 320, "height": 640}
_CUT_OFF = """() => [...document.querySelectorAll(
    "main :is([type=number], select, button, .button, h1, h2, p, li, .name, .facts)")]
  .filter(it => it.checkVisibility() && it.clientWidth && !it.closest(".sr-only"))
  .filter(it => it.scrollWidth > it.clientWidth + 1 || it.getBoundingClientRect().right > 320)
  .map(it => it.outerHTML.slice(0, 120))"""


def exported_text(visitor):
    with visitor.page.expect_download() as download:
        visitor.button("Text").click()
    return download.value.path().read_text(encoding="utf-8")


def read_warning(visitor):
    warning = visitor.page.get_by_role("alertdialog")
    expect(warning).to_contain_text("Line 1: 'the troll is asleep under the bridge'")
    warning.get_by_role("button", name="OK").click()


def test_the_front_page_shows_the_figures_that_are_used(visitor):
    page = visitor.page
    page.set_viewport_size(NARROW)
    page.goto("/#/toboggan")
    page.get_by_label("Open a course file").set_input_files(NOTED)
    read_warning(visitor)
    visitor.button("Add a seat").click()
    structure = page.get_by_label("Structure")
    structure.last.fill("3")
    page.get_by_label("Course text").fill(STURDY)
    visitor.button("Use this text").click()
    expect(structure.first).to_have_value("6")
    expect(structure.last).to_have_value("3")

    dc = page.get_by_label("DC", exact=True)
    dc.fill("99")
    visitor.button("Start the chase").click()
    expect(dc).to_be_focused()
    dc.fill("14")
    dc.press("Tab")
    expect(page.locator(".track:has(:checked)")).to_contain_text("DC 14")
    assert exported_text(visitor) == STURDY.replace("9", "14")
    assert page.evaluate(_CUT_OFF) == []
    visitor.button("Start the chase").click()
    expect(page.get_by_text("against DC 14").last).to_be_visible()
    visitor.button("Game master").click()
    assert exported_text(visitor) == STURDY.replace("9", "14")


def test_the_builder_passes_on_a_files_warnings(visitor):
    page = visitor.page
    page.goto("/#/toboggan")
    page.get_by_role("link", name="Build a course").click()
    visitor.button("My courses").click()
    page.get_by_label("Open a file").set_input_files(NOTED)
    read_warning(visitor)
    expect(page.get_by_label("Rows", exact=True)).to_have_value("12")


def test_an_online_lobby_keeps_what_is_typed_and_chosen(visitor):
    page = visitor.page
    page.set_viewport_size(NARROW)
    page.goto("/#/toboggan")
    visitor.button("Run it online").click()
    visitor.button("Add a bot: ace").click()
    expect(page.get_by_label("Skill")).to_have_count(1)
    page.get_by_label("Your name").fill("Kim")
    visitor.button("Take a seat").click()
    expect(page.get_by_label("Skill")).to_have_count(2)
    table = f"/api/v1/tables/{page.url.split('/')[-1]}"

    def after_a_redraw(do):
        before = page.locator(".roster .who, .room-track").element_handles()
        do()
        page.wait_for_function("parts => parts.some(it => !it.isConnected)", arg=before)

    page.get_by_label("Dexterity").last.fill("6")
    after_a_redraw(lambda: page.keyboard.press("Tab"))
    page.keyboard.type("1")
    newcomer = {"name": "Lou"}
    after_a_redraw(lambda: page.request.post(f"{table}/seats", data=newcomer))
    page.keyboard.type("0")
    after_a_redraw(lambda: page.keyboard.press("Tab"))
    picks = [seat["pick"] for seat in page.request.get(table).json()["seats"][:2]]
    assert [(pick["dexterity"], pick["skill"]) for pick in picks] == [(3, 2), (6, 10)]

    opener = page.get_by_label("Use a file of your own")
    opener.set_input_files(NOTED)
    read_warning(visitor)
    expect(page.get_by_role("heading", level=1)).to_have_text("side-note-first")
    opener.set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": STURDY.encode()})
    expect(page.get_by_label("Structure").last).to_have_value("6")
    expect(page.locator(".roster")).to_contain_text("structure 6")

    menu = page.get_by_label("Difficulty").element_handle()
    menu.focus()
    menu.select_option(label="DC 10")
    for _ in range(4):
        page.keyboard.press("ArrowDown")
    expect(page.locator(".room-track")).to_contain_text("DC 14")
    assert menu.evaluate("it => it === document.activeElement && it.value") == "DC 14"
    assert page.request.get(table).json()["options"]["settings"] == {"dc": 14}
    assert page.evaluate(_CUT_OFF) == []
