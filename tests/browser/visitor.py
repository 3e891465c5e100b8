"""Somebody at the page."""

import json
import time

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Locator, Page, expect

from downhill.engine.record import dumps
from tests.server.hosting import eventually

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
TRACK = {"track": "alpine-sprint"}
MOST_DECISIONS = 400
# Generous, since a wait that passes ends at once, and a busy machine is no fault of the page.
TIMEOUT_MS = 60_000

_INSTANT_BOTS = """localStorage["downhill.speed"] ??= '"instant"'"""
_ROOKIES = {"Ana": "technical-specialist", "Ben": "trickster", "Cleo": "endurance-line-finder"}
_SEATS = [
    {"name": "You", "bot": None, "athlete": "speed-demon"},
    *({"name": name, "bot": "rookie", "athlete": athlete} for name, athlete in _ROOKIES.items()),
]
# The front page's set-up is unfolded, and holds the bots that think fastest.
SET_UP_BY_HAND = f"""localStorage["downhill.unfolded"] ??= "true";
localStorage["downhill.choices"] ??= '{json.dumps({"seats": _SEATS, "matched": ""})}'"""
_SHORT_RACE = f"""localStorage["downhill.choices"] = JSON.stringify(
  {{ ...{json.dumps(TRACK)}, ...JSON.parse(localStorage["downhill.choices"] ?? "{{}}") }})"""
_SETTLED = "main[data-state]:not([data-state=playing], [data-state=waiting])"
_KIND = "main => main.querySelector('[data-prompt]')?.dataset.prompt ?? main.dataset.state"
_RACES = 'JSON.parse(localStorage["downhill.races"] ?? "[]")'
_HOLD = f'race => localStorage["downhill.races"] = JSON.stringify([race, ...{_RACES}])'
# A board's map is thousands of shapes that take no input.
_MAP = ".terrain .world > svg:first-child"
# A clear page is laid out and takes input as usual, but the browser draws no pixels for it.
_UNPAINTED = f"""document.adoptedStyleSheets = [
  window.clearPage = new CSSStyleSheet(),
  window.noMap = new CSSStyleSheet(),
];
clearPage.replaceSync(":root, :modal, ::backdrop {{ opacity: 0 !important }}");
noMap.replaceSync("{_MAP} {{ display: none }}");"""
_ADOPT = """styles => {
  if (!window.ownStyles) document.adoptedStyleSheets.push(window.ownStyles = new CSSStyleSheet());
  ownStyles.replaceSync(styles);
}"""
# Downhill starts on coasting and holding the lane, which gets nobody down the mountain.
_STEER = """main => {
  const all = selector => [...main.querySelectorAll(selector)];
  const dials = all(".dial [data-gear][aria-disabled=false]").flatMap(gear => {
    gear.click();
    return all(".dial [data-effort]").map((cell, place) => {
      const { effort, velocity } = cell.dataset;
      const doubt = 20 * !!cell.querySelector(".alert") + 5 * (effort === "push");
      return { gear, place, merit: Math.min(velocity, 16 - velocity) - doubt - place / 99 };
    });
  });
  const [dial] = dials.reverse().sort((a, b) => b.merit - a.merit);
  dial?.gear.click();
  all(".dial [data-effort]")[dial?.place]?.click();
  all(".tiles [aria-checked=false]").find(tile => /safest/i.test(tile.textContent))?.click();
}"""
# Painting every step in software is most of the cost of a long game, so only the last is painted.
_HURRY = f"""([goal, most, timeout]) => ({{ asked: (async () => {{
  const asked = [];
  // No layout at all is cheaper still, but it would forget scrolling that a later check may need.
  const hidden = goal === "over" ? "display: none" : "content-visibility: hidden";
  ({_ADOPT})(`main {{ ${{hidden}} }}`);
  let wake;
  const states = new MutationObserver(() => setTimeout(wake));
  states.observe(document, {{ subtree: true, attributeFilter: ["data-state"] }});
  for (let last = Date.now(); asked.length < most && Date.now() - last < timeout; ) {{
    await new Promise(resolve => setTimeout(wake = resolve, asked.length ? 250 : 10));
    const main = document.querySelector("{_SETTLED}");
    if (!main || main.dataset.state === "lobby") continue;
    const [kind, button] = [({_KIND})(main), main.querySelector("[data-confirm]:enabled")];
    if (kind === goal || !button) break;
    asked.push(kind);
    last = Date.now();
    ({_STEER})(main);
    main.querySelector("[data-confirm]:enabled").click();
  }}
  states.disconnect();
  ({_ADOPT})("");
  return asked;
}})() }})"""
# "region" is among the slowest rules, and its faults are only moderate.
_SERIOUS_FAULTS = f"""async () => {{
  const options = {{ resultTypes: ["violations"], rules: {{ region: {{ enabled: false }} }} }};
  // axe doesn't judge the contrast of what is clear.
  if (window.clearPage) clearPage.disabled = true;
  const {{ violations }} = await axe.run({{ exclude: ["{_MAP}"] }}, options);
  if (window.clearPage) clearPage.disabled = false;
  return violations
    .filter(({{ impact }}) => impact === "serious" || impact === "critical")
    .map(({{ id, nodes }}) => [id, nodes.slice(0, 3).map(node => node.html)]);
}}"""
_RACE = f"id => {_RACES}.find(race => race.id === id)"


def serious_faults(page):
    """Return the serious and critical violations that axe-core finds."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return page.evaluate(_SERIOUS_FAULTS)


def leave_unpainted(page):
    """Painting in software is a third of a page's cost. `page.screenshot` turns it back on."""
    page.add_init_script(_UNPAINTED)
    take = page.screenshot

    def screenshot(**options):
        page.evaluate("document.adoptedStyleSheets = window.ownStyles ? [ownStyles] : []")
        return take(**options)

    page.screenshot = screenshot


def actions_in(request):
    """Return every action that a request to play holds."""
    answer = request.post_data_json
    return [answer["action"], *answer["then"]]


def hurry(visitors, goal):
    """All ride briskly and safely at once, until `goal`. Returns what each was asked."""
    terms = [goal, MOST_DECISIONS, TIMEOUT_MS]
    under_way = [visitor.page.evaluate_handle(_HURRY, terms) for visitor in visitors]
    return [each.evaluate("each => each.asked") for each in under_way]


class Visitor:
    def __init__(self, page: Page, newcomer=False):
        self.page = page
        self.errors = []
        self._refusals = []
        page.add_init_script(_INSTANT_BOTS)
        if not newcomer:
            page.add_init_script(SET_UP_BY_HAND)
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", self._read_console)
        self.confirm = page.locator("[data-confirm]")
        self.prompt = page.locator("[data-prompt]")
        self.feed = page.locator("race-feed")
        self.results = page.get_by_role("dialog", name="Results")

    def _read_console(self, message):
        if message.type == "error" and not any(text in message.text for text in self._refusals):
            self.errors.append(f"{message.text} ({message.location['url']})")

    def expect_refusal(self, *texts):
        """The browser logs each failed request, even one that the page deals with."""
        self._refusals.extend(texts)

    def watch_requests(self):
        """Return a list that gathers the address of each request from now on."""
        urls = []
        self.page.on("request", lambda request: urls.append(request.url))
        return urls

    def button(self, name) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def open_table(self, people=("Kim",), bots=1, hints=False, take_backs=False):
        """A short race on this screen, set up without the front page. Returns its id."""
        players = [{"name": name} for name in people]
        players += [{"name": f"Bot {number + 1}", "bot": "rookie"} for number in range(bots)]
        settings = {"hints": hints, "take_backs": take_backs}
        setup = {"players": players, "options": TRACK, "settings": settings, "start": True}
        opened = self.page.request.post("/api/v1/tables", data=setup).json()
        self.hold(opened["id"], filter(None, opened["seat_secrets"]), opened["host_secret"])
        return opened["id"]

    def choose_short_race(self):
        """Have the front page offer the shortest track, as if it had been raced last."""
        self.page.add_init_script(_SHORT_RACE)

    def resume(self, match):
        """Sit down, on this screen, at a game that has been played up to here."""
        opened = self.page.request.post("/api/v1/records", data=dumps(match.record())).json()
        self.hold(opened["id"], filter(None, opened["seat_secrets"]), opened["host_secret"])
        self.page.goto(f"/#/table/{opened['id']}")

    def hold(self, id, secrets, host=None):
        """Give this device a table's secrets, as if it had sat down there."""
        if self.page.url == "about:blank":
            self.page.goto("/styles/icon.svg")
        self.page.evaluate(_HOLD, {"id": id, "secrets": list(secrets), "host": host, "seen": 0})

    @property
    def table(self):
        return self.page.url.rpartition("/")[2]

    @property
    def name(self):
        """That of this device's player."""
        return self.page.request.get("/_api/player").json()["name"]

    def call(self, path, data=None, table=None):
        """Ask the server about a table, as this device but behind the page's back."""
        table = table or self.table
        race = self.page.evaluate(_RACE, table)
        headers = {"Authorization": f"Bearer {','.join(race['secrets'])}"}
        method = "GET" if data is None else "POST"
        url = path.format(table)
        response = self.page.request.fetch(url, method=method, headers=headers, data=data)
        assert response.ok, response.text()
        return response.json()

    def finished_race(self):
        id = self.open_table(people=(), bots=3)
        url = f"/api/v1/tables/{id}"
        # Asking too often would take the processor from the bots.
        eventually(lambda: self.page.request.get(url).json()["phase"] == "over" or time.sleep(0.1))
        return id

    def sit_down(self, people=("Kim",), bots=1, hints=False, take_backs=False):
        self.page.goto(f"/#/table/{self.open_table(people, bots, hints, take_backs)}")
        self.settle()

    def settle(self):
        """Wait until the table needs somebody, and say what for: a kind of prompt, or its state."""
        return self.page.locator(_SETTLED).evaluate(_KIND)

    def steer(self):
        """Select a brisk, safe dial or the safest line, without confirming it."""
        self.page.locator("main").evaluate(_STEER)

    def accept(self):
        """Confirm whatever is selected."""
        if self.settle() == "hand-over":
            self.page.locator(".hand-over button").click()
            expect(self.prompt).to_be_visible()
        else:
            self.confirm.click()

    def play_until(self, goal, answer=None):
        """Answer each prompt, by default as suggested. Returns the kinds that were asked."""
        asked = [] if answer else hurry([self], goal)[0]
        if self.settle() == goal:
            return asked
        self.page.evaluate(_ADOPT, f"{_MAP} {{ display: none }}")
        while (kind := self.settle()) != goal:
            assert len(asked) < MOST_DECISIONS, f"Stuck at {kind}"
            asked.append(kind)
            answer(kind) if answer else self.accept()
        self.page.evaluate(_ADOPT, "")
        return asked
