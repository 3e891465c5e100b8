"""What the public interfaces say of a stored thing. Freezing and testing both ask here."""

import json
import shlex
import shutil
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import downhill
from tests.released.releases import command, command_json, read


def _fields(names, **parts):
    return dict.fromkeys(names.split()) | parts


_RIDER = _fields(
    "seat athlete status hex velocity gear stamina integrity heat adrenaline wipeouts "
    "trick_seconds clean"
)
_HEX = _fields("index name lane elevation steps corner spot chasm finish")
_SLED = _fields("seat dexterity skill structure speed carried status box")
# The fields that docs/api.md lists. A view's others are private.
VIEWS = {
    "downhill": _fields(
        "seat round phase weather hand hand_sizes tokens",
        me=_RIDER,
        riders=_RIDER,
        move=_fields("seat left"),
        meet=_fields("mode leg"),
        track=_fields("hexes_left length", hexes=_HEX),
    ),
    "toboggan": _fields(
        "seat turn up",
        me=_SLED,
        sleds=_SLED,
        settings=_fields("dc structure die"),
        course=_fields("lanes rows", boxes=_fields("kind lane top front")),
        route=_fields("end speed left"),
    ),
    "road": _fields(
        "seat turn phase peloton mover order pursuits weather feed",
        riders=_fields("number seat kind quality energy where row lane boxes place"),
    ),
}
# The last flag given wins, so these cut a documented command down to size.
_SMALLER = {"sim": ["--races", "2", "--jobs", "1", "--seed", "1"], "race": ["--seed", "7"]}


def documented(value, fields):
    """Return those fields of a view, or of its JSON, as JSON's types."""
    if fields is None or value is None:
        return json.loads(json.dumps(value, default=_container))
    if isinstance(value, dict):
        # JSON leaves out what Python works out, such as `me`.
        return {key: documented(value[key], part) for key, part in fields.items() if key in value}
    if isinstance(value, list | tuple) and not hasattr(value, "_fields"):
        return [documented(item, fields) for item in value]
    return {key: documented(getattr(value, key), part) for key, part in fields.items()}


def _container(value):
    return dict(value) if isinstance(value, Mapping) else sorted(value)


def of_record(path):
    """Return a finished game's standings, or where an unfinished one stands."""
    game = downhill.load(path)
    if not game.deciders:
        return {"standings": command_json("replay", path)["standings"]}
    seat = min(game.deciders)
    return {
        "deciders": sorted(game.deciders),
        "actions": sorted(map(repr, game.actions(seat))),
        "view": documented(game.view(seat), VIEWS[read(path)["game"]]),
    }


def of_file(path):
    """Return what is read from a file named GAME.KIND.*, where KIND is track, build or rules."""
    game, kind, *_ = path.name.split(".")
    if kind == "rules":
        rules = command_json("rules", "--game", game, "--rules", path)
        return {"name": rules["name"], "changes": rules["changes"]}
    if kind == "build":
        return {"athletes": _setup(downhill.start(game, athletes=[str(path)]))["athletes"]}
    setup = _setup(downhill.start(game, track=path))
    parts = {key: setup[key] for key in ("track", "layout", "settings", "course") if key in setup}
    return parts | {"ok": command_json("check", path, "--game", game)["ok"]}


def _setup(game):
    with TemporaryDirectory() as folder:
        game.save(Path(folder, "game.json"))
        return read(Path(folder, "game.json"))["setup"]


def lay_out(release, folder):
    """Put in a folder the files that the release's commands name."""
    shutil.copytree(release / "examples", folder / "examples")
    for source, name in (
        ("programs/mine.py", "mine.py"),
        ("records/race.json", "race.json"),
        ("records/time-attack.json", "ghost.json"),
        ("files/toboggan.track.typed.txt", "my-hill.txt"),
        ("files/road.track.typed.toml", "my-course.toml"),
    ):
        shutil.copy(release / source, folder / name)


def of_command(line):
    """Run a documented command, and return the keys of its JSON, two objects deep."""
    _, *args = shlex.split(line)
    args += _SMALLER.get(args[0], [])
    if args[0] == "sim":
        # The better bots solve each track afresh for each ruleset, which takes seconds.
        args = ["rookie" if word in ("pro", "ace") else word for word in args]
    elif args[0] != "print":
        assert command(*args).strip()
    document = command_json(*args)
    # A bot that fails is played for, so its race would succeed all the same.
    assert args[0] != "race" or document["faults"] == []
    return sorted(set(_keys(document, 2)))


def _keys(value, depth):
    if isinstance(value, list):
        for item in value:
            yield from _keys(item, depth)
    elif isinstance(value, dict) and depth:
        for key, item in value.items():
            yield key
            yield from (f"{key}.{inner}" for inner in _keys(item, depth - 1))


class Device:
    """Holds secrets for one table, and speaks `/api/v1`."""

    def __init__(self, http, id, secrets):
        self.http, self.id, self.secrets = http, id, [each for each in secrets if each]

    def __call__(self, method, route="", body=None):
        headers = {"Authorization": f"Bearer {','.join(self.secrets)}"} if self.secrets else {}
        url = f"/api/v1/tables/{self.id}{route}"
        answer = self.http.request(method, url, json=body, headers=headers)
        assert answer.is_success, f"{method} {route}: {answer.text}"
        return answer.json() if answer.content else None

    def act(self, turn, action):
        body = {"decision": turn["decision"], "action": action}
        return self("POST", f"/seats/{turn['seat']}/actions", body)

    def begin(self):
        for seat in self("GET")["you"]["seats"]:
            self("PATCH", f"/seats/{seat}", {"ready": True})
        return self("POST", "/start")


def of_table(device):
    """Return all that a table has stored, without what depends on the time or the address."""
    table = device("GET")
    del table["invite"], table["spectators"]
    for seat in filter(None, table["seats"]):
        del seat["online"]
    found = {"table": table, "chat": device("GET", "/chat")}
    if table["phase"] != "lobby":
        found["state"] = device("GET", "/state")
        del found["state"]["deadline"]
    if table["phase"] == "playing":
        views = [device("GET", f"/seats/{seat}/view")["view"] for seat in table["you"]["seats"]]
        found["views"] = documented(views, VIEWS[table["game"]])
    if table["phase"] == "over":
        found["record"] = device("GET", "/record")
        del found["record"]["checksum"]
    return found
