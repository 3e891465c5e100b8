"""Take the manual's pictures: a real race of each game at a good moment, and other screens.

Run it with the development environment's Python: `python -m scripts.screenshot [NAME...]`, where a
name is a game's id, `league`, `builder` or `rules-editor`.
"""

import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import Page, sync_playwright

from downhill.games.downhill.bots.levels import levels
from run import find_browser

DOCS = Path(__file__).parent.parent / "docs"
RIVALS = ("level-5", "level-6", "level-7", "level-8")
ENTRANTS = "Ada Bram Cleo Dev Elsa Femi Gus Hana Ines Jonas Kofi Lena"
MOST_RACES = 12
_PREFERENCES = """localStorage["downhill.speed"] = '"instant"';
localStorage["downhill.road-guide"] = '["orders", "attack", "move", "wheel", "risk", "feed"]'"""


class Picture(NamedTuple):
    file: str
    players: list[dict[str, Any]]
    track: str
    worth_showing: Callable[[dict[str, Any], dict[str, Any]], bool]


def main() -> None:
    with serving() as address, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_browser()).new_page(
            base_url=address, viewport={"width": 1440, "height": 900}, reduced_motion="reduce"
        )
        page.add_init_script(_PREFERENCES)
        for name in sys.argv[1:] or [*PICTURES, *SCREENS]:
            if name in SCREENS:
                SCREENS[name](page)
                file = f"{name}.png"
            else:
                show_race(page, name)
                file = PICTURES[name].file
            page.mouse.move(0, 0)
            page.screenshot(path=DOCS / file)
            print(f"Wrote {file}")


@contextmanager
def serving() -> Iterator[str]:
    command = [sys.executable, "-m", "downhill", "serve", "--port=0", "--no-browser", "--data"]
    with (
        TemporaryDirectory() as data,
        subprocess.Popen([*command, data], stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            yield re.findall(r"http://\S+/", server.stdout.readline())[0]
        finally:
            server.terminate()


def show_league(page: Page) -> None:
    """Show a league of bots after three rounds of its five."""
    entrants = [{"name": name, "bot": "rookie"} for name in ENTRANTS.split()]
    terms = {"game": "downhill", "format": "league", "name": "Winter League", "rounds": 5}
    league = page.request.post("/api/v1/competitions", data=terms | {"entrants": entrants}).json()
    rounds = f"/api/v1/competitions/{league['id']}/rounds"
    headers = {"Authorization": f"Bearer {league['host_secret']}"}
    for _ in range(3):
        for table in page.request.post(rounds, headers=headers).json()["tables"]:
            while page.request.get(f"/api/v1/tables/{table['id']}").json()["phase"] != "over":
                page.wait_for_timeout(500)
    page.goto(f"/#/competitions/{league['id']}")
    page.get_by_role("region", name="Standings").wait_for()


def show_builder(page: Page) -> None:
    """Show a sector with a ramp that leads nowhere, and the problems that this gives."""
    page.goto("/#/build/downhill")
    page.locator(".chain li").nth(1).click()
    page.locator(".builder:not([aria-busy=true])").wait_for()
    page.locator(".palette").get_by_text("Ramp", exact=True).click()
    page.locator('[data-cell="2H2"]').click()
    page.locator(".faulty").first.wait_for()


def show_rules_editor(page: Page) -> None:
    """Show a new card as it is being made."""
    page.goto("/#/rules/downhill")
    page.get_by_role("navigation", name="Groups").get_by_role("button", name="Cards").click()
    page.get_by_role("button", name="New card").click()
    page.get_by_label("Name of the new").fill("All In")
    page.keyboard.press("Enter")
    for field, value in (("Velocity", "3"), ("Stamina", "-2")):
        page.get_by_role("spinbutton", name=field, exact=True).fill(value)
    page.locator(".specimen .card", has_text=re.compile("All In.*Stamina")).first.wait_for()


def show_race(page: Page, game: str) -> None:
    if not any(race_to_a_good_moment(page, game) for _ in range(MOST_RACES)):
        sys.exit(f"No good moment came up in {MOST_RACES} races of {game}. Try again.")
    page.get_by_role("button", name="Bots instant").click()


def race_to_a_good_moment(page: Page, game: str) -> bool:
    """Follow the hints until there is something worth showing, or the race ends."""
    _, players, track, worth_showing = PICTURES[game]
    setup = {"game": game, "players": players, "options": {"track": track}, "start": True}
    opened = page.request.post("/api/v1/tables", data=setup).json()
    id, secret = opened["id"], opened["seat_secrets"][0]
    headers = {"Authorization": f"Bearer {secret}"}
    page.goto("/styles/icon.svg")
    races = json.dumps([{"id": id, "secrets": [secret]}])
    page.evaluate("races => localStorage['downhill.races'] = races", races)
    page.goto(f"/#/table/{id}")
    while True:
        page.locator("main[data-state=asking], main[data-state=over]").wait_for()
        update = page.request.get(f"/_api/tables/{id}/update?seat=0", headers=headers).json()
        if update["standings"]:
            return False
        if worth_showing(update["frames"][-1]["scene"], update["seat"]["prompt"]):
            return True
        page.get_by_role("button", name="Hint").first.click()
        with page.expect_response(re.compile("/actions")):
            page.get_by_role("button", name=re.compile("^Play: ")).first.click()


def among_rivals(scene: dict[str, Any], prompt: dict[str, Any]) -> bool:
    """A fast move in mid-race, close among rivals, with a choice of lines that meet one."""
    if prompt["kind"] != "move" or scene["round"] < 3 or scene["left"] < 6:
        return False
    me, *rivals = scene["riders"]
    in_sight = sum(-2 <= me["hexes_left"] - rival["hexes_left"] <= 10 for rival in rivals)
    lines = [offer["line"] for offer in prompt["offers"]]
    meets = any(line["wheel"] or line["contacts"] for line in lines)
    return in_sight >= 2 and len(lines) >= 3 and meets and lines[0]["odds"]["clean"] > 0.6


def with_wolves_behind(scene: dict[str, Any], prompt: dict[str, Any]) -> bool:
    return scene["turn"] == 3 and not any(scene["harried"])


def off_the_front(scene: dict[str, Any], prompt: dict[str, Any]) -> bool:
    """A move with a risk in it, by a rider who is just ahead of the peloton."""
    if prompt["kind"] != "move" or scene["peloton"] is None:
        return False
    is_risky = any(move["risks"] for move in prompt["movers"][0]["moves"])
    return is_risky and 0 < scene["riders"][scene["mover"]]["row"] - scene["peloton"] <= 2


PICTURES = {
    "downhill": Picture(
        "screenshot.png",
        [{"name": "Kim"}, *({"name": levels()[id].name, "bot": id} for id in RIVALS)],
        "forest-slalom",
        among_rivals,
    ),
    "toboggan": Picture(
        "toboggan.png",
        [{"name": "Brin", "pick": {"passengers": 1}}, {"name": "Tamsin", "bot": "ace"}],
        "wolf-wood",
        with_wolves_behind,
    ),
    "road": Picture(
        "road.png",
        [{"name": "Lantern"}, *({"name": it, "bot": "pro"} for it in ("Kestrel", "Bramble"))],
        "cobbled-classic",
        off_the_front,
    ),
}
SCREENS = {"league": show_league, "builder": show_builder, "rules-editor": show_rules_editor}

if __name__ == "__main__":
    main()
