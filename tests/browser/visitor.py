"""Somebody at the page."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Locator, Page, expect

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
MOST_DECISIONS = 400

_INSTANT_BOTS = """localStorage["downhill.speed"] ??= '"instant"'"""


def serious_faults(page):
    violations = Axe().run(page).response["violations"]
    return [
        (fault["id"], [node["html"] for node in fault["nodes"][:3]])
        for fault in violations
        if fault["impact"] in ("serious", "critical")
    ]


class Visitor:
    def __init__(self, page: Page):
        self.page = page
        self.errors = []
        self.requests = []
        self._refusals = []
        page.add_init_script(_INSTANT_BOTS)
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", self._read_console)
        self.confirm = page.locator("[data-confirm]")
        self.feed = page.locator("race-feed")
        self.results = page.get_by_role("dialog", name="Results")

    def _read_console(self, message):
        if message.type == "error" and not any(text in message.text for text in self._refusals):
            self.errors.append(message.text)

    def expect_refusal(self, text):
        """The browser logs each failed request, even one that the page deals with."""
        self._refusals.append(text)

    def button(self, name) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def open_table(self, people=("Kim",), bots=1, hints=False):
        """A short race, set up without the front page. Returns its id."""
        players = [{"name": name} for name in people]
        players += [{"name": f"Bot {number + 1}", "bot": "rookie"} for number in range(bots)]
        setup = {"players": players, "options": {"track": "alpine-sprint"}, "hints": hints}
        return self.page.request.post("/_api/tables", data=setup).json()["id"]

    def finished_race(self):
        id = self.open_table(people=(), bots=3)
        self.page.request.post(f"/_api/tables/{id}/advance", data={})
        return id

    def sit_down(self, people=("Kim",), bots=1, hints=False):
        self.page.goto(f"/#/table/{self.open_table(people, bots, hints)}")
        self.settle()

    def settle(self):
        """Wait until the table needs somebody, and say what for: a kind of prompt, or its state."""
        main = self.page.locator("main[data-state]:not([data-state=playing])")
        return main.evaluate(
            "main => main.querySelector('[data-prompt]')?.dataset.prompt ?? main.dataset.state"
        )

    def accept(self):
        """Click whatever the table suggests."""
        if self.settle() == "hand-over":
            self.page.locator(".hand-over button").click()
            expect(self.page.locator("[data-prompt]")).to_be_visible()
        else:
            self.confirm.click()

    def play_until(self, goal, answer=None):
        """Answer each prompt, by default as suggested. Returns the kinds that were asked."""
        asked = []
        while (kind := self.settle()) != goal:
            assert len(asked) < MOST_DECISIONS, f"Stuck at {kind}"
            asked.append(kind)
            answer(kind) if answer else self.accept()
        return asked
