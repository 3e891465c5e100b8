"""Plays a table through its routes, as the page does."""

ANN = {"name": "Ann"}
BOB = {"name": "Bob"}
BOT = {"name": "Bot", "bot": "rookie"}
PEDAL = {"do": "dial", "gear": 1, "effort": "pedal"}


class Seats:
    def __init__(self, client, *players, **options):
        self.client = client
        options = {"track": "alpine-sprint", **options}
        made = client.post("/_api/tables", json={"players": players, "options": options})
        assert made.status_code == 201, made.text
        self.id = made.json()["id"]
        self.url = f"/_api/tables/{self.id}"

    def update(self, seat=None):
        params = {} if seat is None else {"seat": seat}
        return self.client.get(f"{self.url}/update", params=params).json()

    def turn(self, seat):
        return self.update(seat)["seat"]

    def post(self, route, seat, decision=None, **more):
        body = {"seat": seat, "decision": decision or self.turn(seat)["decision"], **more}
        return self.client.post(f"{self.url}/{route}", json=body)

    def act(self, seat, *actions, decision=None):
        return self.post("actions", seat, decision, actions=actions)

    def advance(self):
        return self.client.post(f"{self.url}/advance", json={}).json()

    def play_until(self, kind, seat=0):
        """Ride gently until that seat has that kind of decision; None plays to the end."""
        while not (update := self.advance())["standings"]:
            person = update["people_to_play"][0]
            prompt = self.turn(person)["prompt"]
            if (person, prompt["kind"]) == (seat, kind):
                return prompt
            assert self.act(person, *_gently(prompt)).status_code == 200
        return update


def _gently(prompt):
    match prompt["kind"]:
        case "dial":
            dials = [dial for dial in prompt["dials"] if "forecast" in dial]
            best = min(dials, key=lambda d: (len(d["mishaps"]), abs(d["forecast"]["velocity"] - 6)))
            return [best["action"]]
        case "cards":
            return [{"do": "play"}]
        case "move":
            lines = [line for lines in prompt["lines"].values() for line in lines]
            return min(lines, key=lambda x: x["hexes_left"] - 30 * x["odds"]["clean"])["actions"]
    return [prompt["answers"][0]["action"]]
