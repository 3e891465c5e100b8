"""Road Race's lobbies show the energy and the weather that house rules bring."""

from playwright.sync_api import expect

from downhill.games.road.course.catalogue import listing

RULES = b'name = "Ours"\nextra_energy = 7\nweather_tokens = 5'
FIXED = "5, by the house rules"


def test_both_lobbies_show_what_is_in_force(visitor):
    page, (first, second, *_) = visitor.page, listing()
    summary, menu = page.locator(".next-race"), page.get_by_label("Weather tokens")
    page.goto("/#/road")
    menu.select_option("1")
    file = {"name": "ours.toml", "mimeType": "text/plain", "buffer": RULES}
    page.get_by_label("Open a rules file").set_input_files(file)
    expect(summary).to_contain_text(f"{first.energy + 7} energy")
    expect(page.locator(".track").nth(1)).to_contain_text(f"{second.energy + 7} energy")
    expect(menu).to_have_count(0)
    page.reload()
    expect(page.get_by_text(FIXED)).to_be_visible()

    page.get_by_role("radio", name="Standard").check()
    expect(summary).to_contain_text(f"{first.energy} energy")
    expect(menu).to_have_value("1")

    page.get_by_role("radio", name="Ours").check()
    visitor.button("Race friends online").click()
    expect(page.locator(".room-track")).to_contain_text(f"{first.energy + 7} energy")
    expect(page.get_by_text(FIXED)).to_be_visible()
    visitor.button("Drop them").click()
    expect(page.locator(".room-track")).to_contain_text(f"{first.energy} energy")
    expect(menu).to_have_value("1")
