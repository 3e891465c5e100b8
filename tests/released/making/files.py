"""Files that people type, and records that the command line and the Python API save."""

import re
import shutil
from random import Random

from openpyxl import Workbook

import downhill
from tests.released.releases import command

MODES = ["race", "world-cup", "time-attack", "elimination", "heats"]
# What the manual gives in its prose and tables, and not in a block.
MORE_COMMANDS = [
    "downhill race --riders mine:Straight rookie",
    "downhill race --riders examples.careful:Careful,rookie --track alpine-sprint --time-limit 60",
    "downhill race --riders rookie --athlete examples/night-owl.toml --verbose --track random",
    "downhill race --riders rookie rookie --mode heats --runs 2 --track alpine-sprint",
    "downhill race --riders rookie --mode time-attack --ghost ghost.json",
    "downhill race --riders rookie --game toboggan --set dc=8",
    "downhill rules --rules examples/big-brakes.toml --set heat.cooling=4 --save-rules mine.toml",
    "downhill tracks --game toboggan",
    "downhill tracks --game road",
]
_SHEET = [["Café Run"], ["dc", 11], *map(list, [".o.", "|.r", "t.b", ".|.", "..x"])]


def write_files(checkout, out):
    examples = {"goat-run": "track", "night-owl": "build", "big-brakes": "rules"}
    for name, kind in examples.items():
        shutil.copy(checkout / "examples" / f"{name}.toml", out / f"downhill.{kind}.example.toml")
    for page, name in (
        ("tracks", "downhill.track.typed.toml"),
        ("lab", "downhill.rules.typed.toml"),
        ("toboggan", "toboggan.track.typed.txt"),
        ("road", "road.track.typed.toml"),
    ):
        manual = (checkout / "docs" / f"{page}.md").read_text(encoding="utf-8")
        block = re.search(r"```(?:toml|text)\n(.*?)```", manual, re.DOTALL)[1]
        (out / name).write_text(block, encoding="utf-8")
    for name, comma, encoding in (
        ("commas.csv", ",", "utf-8-sig"),
        ("windows.csv", ";", "cp1252"),
        ("unicode.tsv", "\t", "utf-16"),
    ):
        text = "".join(comma.join(map(str, row)) + "\r\n" for row in _SHEET)
        (out / f"toboggan.track.{name}").write_bytes(text.encode(encoding))
    book = Workbook()
    for row in _SHEET:
        book.active.append(row)
    book.save(out / "toboggan.track.sheet.xlsx")
    for game, change in (
        ("downhill", "gears.2.up_to=8"),
        ("toboggan", "dc=12"),
        ("road", "peloton.pursuits=4"),
    ):
        saved = out / f"{game}.rules.saved.toml"
        command("rules", "--game", game, "--set", change, "--save-rules", saved)


def write_records(files, out):
    build, track = files / "downhill.build.example.toml", files / "downhill.track.example.toml"
    three = ["--riders", "rookie,rookie,rookie"]
    custom = ["--athlete", build, "--athlete", "trickster", "--athlete", "speed-demon"]
    for name, options in {
        "race": [*three, "--track", "alpine-sprint"],
        "race-house-rules": [
            *three,
            *custom,
            "--track",
            track,
            "--rules",
            files / "downhill.rules.example.toml",
        ],
        "race-random": ["--riders", "pro,ace,random,rookie,pro", "--track", "random"],
        "world-cup": ["--riders", "pro,rookie", "--mode", "world-cup"],
        "time-attack": ["--riders", "pro", "--mode", "time-attack"],
        "time-attack-ghost": [
            "--riders",
            "rookie",
            "--mode",
            "time-attack",
            "--ghost",
            out / "time-attack.json",
        ],
        "time-attack-daily": [
            "--riders",
            "rookie",
            "--mode",
            "time-attack",
            "--track",
            "daily-2027-01-31",
        ],
        "elimination": [*three, "--mode", "elimination"],
        "heats": [*three, "--mode", "heats", "--track", "alpine-sprint"],
        "toboggan": [*three, "--game", "toboggan", "--set", "dc=8"],
        "road": [*three, "--game", "road"],
        "road-house-rules": [
            *three,
            "--game",
            "road",
            "--track",
            files / "road.track.typed.toml",
            "--rules",
            files / "road.rules.saved.toml",
        ],
    }.items():
        command("race", *options, "--seed", 1, "--save", out / f"{name}.json")

    for mode in MODES:
        rivals = [] if mode == "time-attack" else ["trickster", "speed-demon"]
        game = downhill.start(mode=mode, athletes=[str(build), *rivals], seed=2)
        _play(game, "downhill", lambda view: view.round == 4 and view.phase == "move")
        game.save(out / f"unfinished-{mode}.json")
    game = downhill.start(mode="world-cup", seats=2, seed=3)
    _play(game, "downhill", lambda view: view.phase == "paddock")
    game.save(out / "unfinished-paddock.json")
    for name in ("toboggan", "road"):
        game = downhill.start(name, seats=3, seed=2)
        _play(game, name, lambda view: view.turn == 3 and getattr(view, "route", True))
        game.save(out / f"unfinished-{name}.json")


def _play(game, name, until):
    rookie, rng = downhill.bot("rookie", name), Random(1)
    while not until(view := game.view(seat := game.deciders[0])):
        game.apply(seat, rookie.choose(view, game.actions(seat), rng))
