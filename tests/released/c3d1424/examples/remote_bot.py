"""A bot that plays a seat from anywhere, through the public API and nothing else of Downhill's.

pip install websockets
python remote_bot.py INVITE_LINK
"""

import json
import random
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

CRUISING = 5


def choose(view, actions):
    """Keeps to a gentle speed, and takes the shortest way down."""
    me, track = view["me"], view["track"]

    def cost(action):
        if action["do"] == "dial":
            wanted = "pedal" if me["velocity"] < CRUISING else "brake"
            return (action["effort"] != wanted) * 10 + abs(action["gear"] - 2)
        if action["do"] == "step":
            ahead = track["hexes"][me["hex"]]["steps"].get(action["way"], me["hex"])
            return track["hexes_left"][ahead] + 100 * track["hexes"][ahead]["chasm"]
        return 1000 + (action["do"] != "decline")

    return min(actions, key=lambda action: cost(action) + random.random() / 2)


class Seat:
    def __init__(self, invite):
        server, _, id = invite.partition("/#/table/")
        self.url = f"{server}/api/v1/tables/{id}"
        self.secret = ""
        self.secret = self.call("POST", "/seats", {"name": "Remote bot"})["secret"]

    def call(self, method, route, body=None):
        headers = {"Authorization": f"Bearer {self.secret}", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        with urlopen(Request(self.url + route, data, headers, method=method), timeout=60) as answer:
            return json.load(answer)

    def play(self):
        """Returns the standings. After any trouble, saying hello again brings the whole state."""
        while True:
            try:
                with connect(f"ws{self.url.removeprefix('http')}/socket") as socket:
                    socket.send(json.dumps({"type": "hello", "secrets": [self.secret]}))
                    while not (message := json.loads(socket.recv())).get("standings"):
                        self.answer(message)
                    return message["standings"]
            except ConnectionClosed as closed:
                if closed.rcvd and closed.rcvd.code in (4404, 4422):
                    sys.exit(closed.rcvd.reason)
            except OSError as error:
                print(f"Trying again: {error}", file=sys.stderr)
            time.sleep(1)

    def answer(self, message):
        if message["type"] == "table":
            table = message["table"]
            if not table["you"]["seats"]:
                sys.exit("The seat is no longer ours.")
            seat = table["you"]["seats"][0]
            if table["phase"] == "lobby" and not table["seats"][seat]["ready"]:
                self.call("PATCH", f"/seats/{seat}", {"ready": True})
        elif message["type"] == "state" and message["turns"]:
            # The message may be old by now, so the view's own decision is the one to answer.
            seat = message["turns"][0]["seat"]
            turn = self.call("GET", f"/seats/{seat}/view")
            if turn["actions"]:
                action = choose(turn["view"], turn["actions"])
                answer = {"decision": turn["decision"], "action": action}
                self.call("POST", f"/seats/{seat}/actions", answer)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        print(json.dumps(Seat(sys.argv[1]).play(), indent=1))
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["error"])
