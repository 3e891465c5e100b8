"""Tables of every kind, left as people would leave them."""

import json
import time
from random import Random

from tests.released.readings import Device

ANN, BOB = {"name": "Ann"}, {"name": "Zoë <b>"}
BOT = {"name": "Bot", "bot": "rookie"}
OWL = {"name": "Owl", "ride": "bike", "perks": ["cat-feet"], "colours": ["#1b1464", "#ffe14d"]}
SPRINT = {"track": "alpine-sprint"}
MONTH = 30 * 24 * 60 * 60


def _open(http, game, players, options, start=False, **settings):
    new = {"game": game, "players": players, "options": options, "settings": settings}
    answer = http.post("/api/v1/tables", json=new | {"start": start})
    assert answer.is_success, answer.text
    made = answer.json()
    return Device(http, made["id"], [made["host_secret"], *made["seat_secrets"]])


def _cost(view, action):
    """Rank actions so as to ride gently, type a 17 for each roll, and never give up."""
    if action["do"] == "dial":
        wanted = "pedal" if view["me"]["velocity"] < 5 else "brake"
        return (action["effort"] != wanted) * 10 + abs(action["gear"] - 2)
    if action["do"] == "step":
        track, here = view["track"], view["me"]["hex"]
        ahead = track["hexes"][here]["steps"].get(action["way"], here)
        return track["hexes_left"][ahead] + 100 * track["hexes"][ahead]["chasm"]
    if action["do"] == "speed":
        return abs(action["speed"] - 2)
    return {"decline": 500, "abandon": 2000}.get(action["do"], 1000)


def _waiting(device):
    """Return the state once it is over or a person must decide, with only people's turns."""
    away = [seat["away"] for seat in device("GET")["seats"]]
    while True:
        state = device("GET", "/state")
        state["turns"] = [turn for turn in state["turns"] if not away[turn["seat"]]]
        if state["turns"] or state["standings"]:
            return state
        time.sleep(0.01)


def _half_dialled(device):
    turns = _waiting(device)["turns"]
    return [(turn["seat"], turn["actions"][0]["do"]) for turn in turns] == [(1, "dial")]


def _play(device, decisions=10_000, face=None):
    rng = Random(1)
    for _ in range(decisions):
        if not (turns := _waiting(device)["turns"]):
            break
        turn = device("GET", f"/seats/{turns[0]['seat']}/view")
        action = min(turn["actions"], key=lambda it: _cost(turn["view"], it) + rng.random() / 2)
        device.act(
            turn, {"do": "roll", "face": face} if face and action["do"] == "roll" else action
        )
    return _waiting(device)


def _chase(http, course):
    """Return a chase whose game master has no seat, and has made every kind of ruling."""
    party = [ANN | {"pick": {"dexterity": 4, "skill": 1, "structure": 6}}, BOB, BOT]
    options = {"real_dice": True, "settings": {"dc": 8}} | course
    chase = _open(http, "toboggan", party, options)
    chase.begin()
    _play(chase, 7, face=17)
    place = {"lane": 1, "row": 1, "speed": 1, "structure": 5, "carried": 0}
    for ruling in (
        {"do": "takeback", "seat": 1},
        {"do": "amend", "setting": "dc", "value": 7},
        {"do": "favour", "seat": 0, "modifier": -2},
        {"do": "favour", "seat": 0, "modifier": 3},
        {"do": "correct", "seat": 1, "dexterity": 2, "skill": 3} | place,
    ):
        chase("POST", "/rulings", {"after": _waiting(chase)["rulings"], "rulings": [ruling]})
    _play(chase, 4, face=14)
    return chase


def set_up(http, files, records):
    """Return a device for each table, by name, and save the records of those that are over."""

    def text(name):
        return (files / name).read_text(encoding="utf-8")

    house = {"rules_file": text("downhill.rules.example.toml"), "rules_name": "big-brakes.toml"}
    own = house | {"track_file": text("downhill.track.example.toml"), "ride_out": True}
    stage = {
        "track_file": text("road.track.typed.toml"),
        "rules_file": text("road.rules.saved.toml"),
    }
    team = ANN | {"pick": "sprinter-downhiller-fighter"}
    made = {
        "lobby": _open(
            http, "downhill", [ANN | {"pick": OWL}, BOB, BOT], own, hints=True, away=600
        ),
        "toboggan-lobby": _open(http, "toboggan", [ANN], {"track": "village-hill"}),
        "road-lobby": _open(http, "road", [team, BOT], stage),
        "half-dialled": _open(http, "downhill", [ANN | {"pick": OWL}, BOB, BOT], own, clock=MONTH),
        "stand-in": _open(http, "downhill", [ANN, BOB], SPRINT | {"mode": "heats"}),
        "hot-seat-cup": _open(http, "downhill", [ANN, BOB], {"mode": "world-cup"}, start=True),
        "road": _open(http, "road", [team, BOB, BOT], stage),
        "finished": _open(http, "downhill", [ANN | {"pick": OWL}, BOB], SPRINT | house),
        "chase": _chase(http, {"track": "pinewood-chute"}),
        "finished-chase": _chase(http, {"track_file": text("toboggan.track.typed.txt")}),
    }
    made["lobby"]("PATCH", "/seats/0", {"ready": True})
    for name in ("half-dialled", "stand-in", "road", "finished"):
        made[name].begin()
    made["half-dialled"]("PATCH", "/seats/1", {"standing": {"contact": "pay"}})
    _play(made["half-dialled"], 9)
    while not _half_dialled(made["half-dialled"]):
        _play(made["half-dialled"], 1)
    made["stand-in"]("PATCH", "/seats/1", {"away": True})
    for name in ("stand-in", "hot-seat-cup", "road"):
        _play(made[name], 12)
    _play(made["finished"])
    _play(made["finished-chase"], face=12)
    rematch = made["finished"]("POST", "/rematch")["id"]
    made["rematch"] = Device(http, rematch, made["finished"].secrets)

    opened = http.post(
        "/api/v1/records", content=(records / "unfinished-road.json").read_bytes()
    ).json()
    made["imported"] = Device(http, opened["id"], [opened["host_secret"], *opened["seat_secrets"]])
    for name in ("finished", "finished-chase"):
        record = json.dumps(made[name]("GET", "/record"))
        (records / f"table-{name}.json").write_text(record, encoding="utf-8")
    return made


def time_attack(http):
    return _open(http, "downhill", [ANN], {"mode": "time-attack"}, start=True)


def chat(devices, http):
    for device in devices.values():
        device.http = http
    for name in ("lobby", "half-dialled", "chase", "finished"):
        devices[name]("POST", "/chat", {"seat": 1, "text": "À bientôt, <i>all</i> ⛷"})
        Device(http, devices[name].id, [])("POST", "/chat", {"name": "Visitor", "text": "Faster!"})
