"""Play a real race to a good moment, and save it as the README's picture.

Run it with the development environment's Python: `python -m scripts.screenshot`.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page, sync_playwright

from run import find_browser

PICTURE = Path(__file__).parent.parent / "docs" / "screenshot.png"
RIVALS = ("Ana", "Ben", "Cleo", "Dev")
SETUP = {
    "players": [{"name": "Kim"}, *({"name": name, "bot": "rookie"} for name in RIVALS)],
    "options": {"track": "forest-slalom"},
    "start": True,
}
MOST_RACES = 12


def main() -> None:
    with serving() as address, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_browser()).new_page(
            base_url=address, viewport={"width": 1440, "height": 900}, reduced_motion="reduce"
        )
        page.add_init_script("""localStorage["downhill.speed"] = '"instant"'""")
        if not any(race_to_a_good_moment(page) for _ in range(MOST_RACES)):
            sys.exit(f"No good moment came up in {MOST_RACES} races. Try again.")
        page.get_by_role("button", name="Bots instant").click()
        page.mouse.move(0, 0)
        page.screenshot(path=PICTURE)
    print(f"Wrote {PICTURE}")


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


def race_to_a_good_moment(page: Page) -> bool:
    """Take the table's suggestions until there is something worth showing, or the race ends."""
    opened = page.request.post("/api/v1/tables", data=SETUP).json()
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
        page.locator("[data-confirm]").click()


def worth_showing(scene: dict[str, Any], prompt: dict[str, Any]) -> bool:
    """A fast move in mid-race, close among rivals, whose best lines meet one of them."""
    if prompt["kind"] != "move" or scene["round"] < 3 or scene["left"] < 6:
        return False
    me, *rivals = scene["riders"]
    in_sight = sum(0 <= me["hexes_left"] - rival["hexes_left"] <= 8 for rival in rivals)
    lines = [line for line, *_ in prompt["lines"].values() if line["complete"]]
    good = [line for line in lines if line["odds"]["clean"] > 0.8]
    if in_sight < 2 or not good or len(lines) < 4:
        return False
    furthest = min(good, key=lambda line: line["hexes_left"])
    return bool(furthest["wheel"] or furthest["contacts"])


if __name__ == "__main__":
    main()
