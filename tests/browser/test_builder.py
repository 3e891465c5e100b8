"""The builder, for all three games."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.designer import Designer
from tests.browser.visitor import serious_faults
from tests.printing.reading import Pdf

GOAT_RUN = Path(__file__).parents[2] / "examples" / "goat-run.toml"
FIRST_SIDES = "The Cornice", "The Pine Gates", "The Rock Face", "The Grandstand"


def test_sectors_are_dragged_and_flipped_and_the_history_outlasts_a_reload(visitor):
    designer, page = Designer(visitor), visitor.page
    designer.drag(visitor.button("Add The Serac"), 1, along=0.9)
    designer.drag(designer.chain.first, 3, along=0.9)
    designer.click("Flip over")
    built = "The Pine Gates", "The Serac", "The Rock Face", "Summit Switchbacks", "The Grandstand"
    designer.expect_chain(*built)

    designer.paint("Erase", "4H2")
    expect(designer.cell("4H1")).to_have_class("faulty")
    expect(designer.problems).to_contain_text("4H1 is a dead end")
    visitor.button("Race").click()
    expect(page.get_by_role("alertdialog")).to_contain_text("dead end")
    visitor.button("OK").click()
    assert serious_faults(page) == []

    page.reload()
    expect(designer.cell("4H1")).to_have_class("faulty")
    for _ in range(4):
        page.keyboard.press("Control+z")
    designer.expect_chain(*FIRST_SIDES)
    page.reload()
    for _ in range(3):
        designer.click("Redo")
    designer.expect_chain(*built)
    expect(designer.problems).to_have_text("Ready to race")


def test_a_file_is_edited_by_hand_shared_by_link_and_chosen_on_the_front_page(visitor, phone):
    visitor.expect_refusal("400")
    designer, page = Designer(visitor), visitor.page
    visitor.button("My tracks").click()
    page.get_by_label("Open a file").set_input_files(GOAT_RUN)
    expect(page.get_by_role("heading", level=1)).to_have_text("Goat Run")

    visitor.button("Share").click()
    editor = page.get_by_label("The file's text")
    text = editor.input_value().replace("Goat Run", "<b>Chèvre</b>")
    editor.fill(text.replace("G↓2", "G?2", 1))
    visitor.button("Use this text").click()
    expect(page.get_by_role("dialog")).to_contain_text("Can't read 'G?2' at H1")
    editor.fill(text.replace("↓", "s"))
    assert designer.download("Download the file").path().read_text(encoding="utf-8") == text
    expect(editor).to_have_value(text)
    text = text.replace("The Goat Path", "The Kid Path")
    editor.fill(text)
    page.keyboard.press("Escape")
    expect(designer.chain.nth(1)).to_contain_text("The Kid Path")
    text = text.replace("the-goat-path", "the-kid-path")

    link, _ = designer.shared()
    friend = Designer(phone, link)
    assert friend.shared()[1] == text
    friend.take("Ice")
    friend.cell("1H15").tap()
    friend.settle()
    assert 'spots.H15 = "ice"' in friend.shared()[1]
    assert serious_faults(phone.page) == []
    phone.page.get_by_role("link", name="Home").click()
    phone.page.locator("label", has_text="<b>Chèvre</b>").click()
    phone.button("Race now").click()
    assert phone.settle() == "dial"
    assert "<b>Chèvre</b>" in phone.page.title()

    page.goto(link[:-40])
    expect(page.get_by_role("alert")).to_contain_text("cut short")


def test_a_toboggan_course_is_painted_by_keyboard_and_the_chance_follows(visitor):
    designer, page = Designer(visitor, "/#/build/toboggan"), visitor.page
    chance = page.locator(".chances[aria-busy=false] b")
    before = chance.text_content()
    designer.take("Severe")
    designer.cell("Lane 1, row 5").hover()
    page.get_by_role("application").focus()
    for key in ["Shift+ArrowRight"] * 3 + ["Enter"]:
        page.keyboard.press(key)
    expect(chance).not_to_have_text(before)
    assert int(chance.text_content()[:-1]) < int(before[:-1])
    assert "| x | x\nx | x |" in designer.shared()[1]

    page.get_by_role("link", name="Home").click()
    page.locator("label", has_text="My Hill").click()
    expect(page.locator(".next-race")).to_contain_text("My Hill")
    visitor.button("Print a kit").click()
    pdf = Pdf(designer.download("Download the PDF").path().read_bytes())
    assert "MY HILL" in pdf.texts[0]


def test_a_road_course_is_chained_mended_and_taken_online(visitor):
    designer, page = Designer(visitor, "/#/build/road"), visitor.page
    for _ in range(2):
        designer.click("Add Feed")
    expect(designer.problems).to_contain_text("1 or 2 feed zones, not 3")
    page.get_by_label("Feed zone").uncheck()
    designer.click("Go left")
    designer.paint("Blacken", "Row 8, lane 1")
    expect(designer.problems).to_have_text("Ready to race")
    assert '".x.... ...... ......"' in designer.shared()[1]

    visitor.button("Race").click()
    visitor.button("With friends online").click()
    expect(page.locator(".room-track")).to_contain_text("My Stage. 10 tiles")


def test_a_word_typed_is_one_step_to_undo_and_so_is_each_choice(visitor):
    designer, page = Designer(visitor, "/#/build/road"), visitor.page
    name, terrain = page.get_by_label("Name", exact=True), page.get_by_label("Terrain", exact=True)
    for typed in ("My Stage ", "My Stage 2", "My Stage 22"):
        with page.expect_response("**/sketch"):
            name.fill(typed)
    terrain.and_(page.locator("select")).select_option("hill")
    terrain.and_(page.locator("select")).select_option("downhill")
    designer.click("Undo")
    expect(designer.chain.first).to_contain_text("Hill")
    designer.click("Undo")
    expect(name).to_have_value("My Stage 22")
    designer.click("Undo")
    expect(name).to_have_value("My Stage")


def test_a_track_ends_a_world_cup_on_this_screen_or_online(visitor):
    page = Designer(visitor).page
    page.get_by_label("Name", exact=True).fill('The "Last" One')
    expect(page.get_by_role("heading", level=1)).to_have_text('The "Last" One')
    page.get_by_role("link", name="Home").click()
    page.locator(".modes label", has_text="World Cup").click()
    page.get_by_label("Last stage").select_option('The "Last" One')
    expect(page.locator(".track.fixed").last).to_contain_text('4. The "Last" One')
    visitor.button("Race friends online").click()
    visitor.button("Take a seat").wait_for()
    expect(page.get_by_label("Last stage").locator(":checked")).to_have_text('The "Last" One')


def test_a_file_that_there_is_no_room_to_keep_opens_with_a_warning(visitor):
    visitor.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full') }")
    Designer(visitor)
    visitor.button("My tracks").click()
    visitor.page.get_by_label("Open a file").set_input_files(GOAT_RUN)
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text("Goat Run")
    expect(visitor.page.get_by_text("No room to save it here")).to_be_visible()


def test_a_file_that_a_front_page_remembered_joins_the_shelf(visitor):
    kept = {"track": "file", "file": {"name": "goat.toml", "text": GOAT_RUN.read_text("utf-8")}}
    visitor.page.goto("/styles/icon.svg")
    visitor.page.evaluate("kept => localStorage['downhill.choices'] = kept", json.dumps(kept))
    visitor.page.goto("/")
    expect(visitor.page.get_by_role("radio", name="Goat Run")).to_be_checked()

    visitor.button("Remove Goat Run").click()
    visitor.button("Remove").click()
    expect(visitor.page.get_by_role("radio", name="The Devil's Ridge")).to_be_checked()
