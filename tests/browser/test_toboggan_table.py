"""At a chase's table, nothing that is private, typed or chosen is lost to a reload or to news."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE

SLOPE = ". . .\n" * 4
NARROW = PHONE | {"viewport": {"width": 320, "height": 568}}
# Notes every figure that is ever put in the page, however briefly.
WATCH_FOR_CHANCES = """
window.chancesSeen = 0;
new MutationObserver(() => { window.chancesSeen += document.querySelectorAll(".chance").length })
  .observe(document, { childList: true, subtree: true });
"""
CUT_OFF = """() => [...document.querySelectorAll(
  ".riders .stats > span, .master input, .master .button, .typed input, .confirm, .fates tr > *"
)].filter(each => each.checkVisibility()).filter(each => {
  const frame = each.closest("li, dialog, body").getBoundingClientRect();
  const { right, bottom } = each.getBoundingClientRect();
  const outOfRow = each.closest("li") && bottom > frame.bottom + 1;
  return right > frame.right + 1 || outOfRow || each.scrollWidth > each.clientWidth + 1;
}).map(each => each.outerHTML)"""


class Chase:
    """A chase with real dice. `master` holds the host's secret, and `player` every seat's."""

    def __init__(self, master, player, names=("Kim",), course=SLOPE):
        self.request = master.page.request
        options = {"track_file": course, "real_dice": True}
        setup = {"game": "toboggan", "players": [{"name": name} for name in names]}
        opened = self.request.post(
            "/api/v1/tables", data=setup | {"options": options, "start": True}
        ).json()
        self.id, self.host, seats = opened["id"], opened["host_secret"], opened["seat_secrets"]
        master.hold(self.id, [], self.host)
        player.hold(self.id, seats, self.host if player is master else None)
        for visitor in {master, player}:
            visitor.page.goto(f"/#/table/{self.id}")
        player.settle()

    def rule(self, *rulings):
        """From another of the game master's devices."""
        table = f"/api/v1/tables/{self.id}"
        body = {"after": self.request.get(f"{table}/state").json()["rulings"], "rulings": rulings}
        headers = {"Authorization": f"Bearer {self.host}"}
        assert self.request.post(f"{table}/rulings", data=body, headers=headers).ok


def open_panel(visitor):
    visitor.button("Game master").click()
    return visitor.page.get_by_role("dialog", name="Game master")


def roll(visitor, face):
    assert visitor.settle() == "turn"
    visitor.page.get_by_label("Your d20").fill(str(face))
    visitor.confirm.click()
    expect(visitor.feed).to_contain_text(f"rolls {face} on a real die")


def test_a_shared_display_stays_one(visitor):
    page = visitor.page
    page.add_init_script(WATCH_FOR_CHANCES)
    chase = Chase(visitor, visitor)
    chances, score = page.locator(".chance"), page.get_by_role("list", name="Score")
    expect(chances).to_have_count(1)
    visitor.button("Shared display").click()
    expect(score).to_contain_text("Kim")
    expect(chances).to_have_count(0)

    page.reload()
    expect(score).to_be_visible()
    page.goto("/#/toboggan")
    page.goto(f"/#/table/{chase.id}")
    expect(score).to_be_visible()
    chase.rule({"do": "correct", "seat": 0, "structure": 0})
    expect(score).to_contain_text("Wrecked")
    rematch = visitor.call("/api/v1/tables/{}/rematch", {}, chase.id)["id"]
    page.wait_for_url(f"**/{rematch}?display")
    expect(page.get_by_role("status").get_by_text("Kim is up…")).to_be_visible()
    assert page.evaluate("chancesSeen") == 0

    visitor.button("Leave the display").click()
    page.reload()
    expect(chances).to_have_count(1)
    assert visitor.settle() == "turn"


def test_a_route_and_a_half_typed_roll_outlast_rulings_and_a_restart(visitor, server):
    page = visitor.page
    visitor.expect_refusal("WebSocket", "net::")
    chase = Chase(visitor, visitor)
    face, route = page.get_by_label("Your d20"), page.get_by_role("radio", name="To lane 3, row 1")
    route.click()
    chase.rule({"do": "amend", "setting": "dc", "value": 12})
    expect(visitor.prompt).to_contain_text("against DC 12")
    expect(route).to_be_checked()
    assert page.evaluate("document.documentElement.scrollHeight === innerHeight")
    expect(route).to_be_focused()

    face.press("Enter")
    face.press("1")
    server.restart()
    chase.rule({"do": "favour", "seat": 0, "modifier": 2})
    expect(visitor.prompt).to_contain_text("The game master +2")
    page.keyboard.type("40")
    visitor.button("Use my roll").click()
    expect(face).to_be_focused()
    page.keyboard.press("Backspace")
    visitor.button("Use my roll").click()
    expect(visitor.feed).to_contain_text("heads for lane 3, row 1")
    expect(visitor.feed).to_contain_text("rolls 14 on a real die, and +6 makes 20")
    expect(visitor.button("Roll d20")).to_be_enabled()
    expect(face).to_have_value("")


def test_the_panel_follows_the_chase_and_sends_only_what_was_typed(visitor, phone):
    Chase(visitor, phone, ["Kim", "Lou"], course=". .\n. .\n")
    kim = open_panel(visitor).get_by_role("region", name="Kim")
    kim.get_by_text("Correct this sled").click()
    kim.get_by_label("Skill").fill("5")
    for amount, total in (("2", "+2"), ("-5", "−3")):
        kim.get_by_label("Next check").fill(amount)
        kim.get_by_role("button", name="Add").click()
        expect(kim).to_contain_text(f"its next check {total}")
    expect(phone.prompt).to_contain_text("The game master −3")
    roll(phone, 20)
    expect(kim.get_by_label("Row", exact=True)).to_have_value("1")
    roll(phone, 18)
    roll(phone, 19)
    expect(kim).to_contain_text("Made it")
    visitor.button("Correct").click()
    expect(visitor.feed).to_contain_text("corrects Kim: skill +5")
    expect(visitor.page.get_by_role("list", name="Sleds")).to_contain_text("Made it")

    panel = open_panel(visitor)
    panel.get_by_text("Consequences").click()
    panel.get_by_label("A bad miss fails by").fill("12")
    panel.get_by_label("An awful miss fails by").fill("15")
    visitor.button("Change them").click()
    expect(visitor.feed).to_contain_text("to 12 and “An awful miss fails by” to 15")

    open_panel(visitor).get_by_role("button", name="Take back turn").first.click()
    expect(visitor.page.get_by_role("alertdialog")).to_contain_text("undoes Kim's correction")
    visitor.button("Take it back").click()
    expect(phone.feed).to_contain_text("last turn, which undoes Kim's correction")


def test_no_value_is_cut_off_on_the_narrowest_phone(arrive):
    phone = arrive(NARROW)
    chase = Chase(phone, phone, ["Kim", "Lou", "Mia", "Bartholomew", "Ned", "Oli"])
    numbers = {"speed": 10, "structure": 30, "carried": 12, "dexterity": -10}
    chase.rule(*({"do": "correct", "seat": seat, **numbers} for seat in range(6)))
    expect(phone.page.get_by_role("list", name="Sleds").locator("li").last).to_contain_text("−12")
    assert phone.page.evaluate(CUT_OFF) == []
    panel = open_panel(phone)
    panel.get_by_text("Correct this sled").first.click()
    panel.get_by_text("Consequences").click()
    assert phone.page.evaluate(CUT_OFF) == []
    chase.rule(*({"do": "correct", "seat": seat, "structure": 0} for seat in range(6)))
    expect(phone.results).to_be_visible()
    assert phone.page.evaluate(CUT_OFF) == []


def test_a_ruling_after_the_end_shows(visitor):
    chase = Chase(visitor, visitor)
    chase.rule({"do": "correct", "seat": 0, "structure": 0})
    visitor.button("Back to the board").click()
    chase.rule({"do": "correct", "seat": 0, "skill": 5})
    expect(visitor.feed).to_contain_text("corrects Kim: skill +5")
