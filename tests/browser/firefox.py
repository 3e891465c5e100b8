"""A stock Firefox, driven over WebDriver BiDi. Playwright drives only its own patched build."""

import base64
import json
import subprocess
from contextlib import contextmanager, suppress
from itertools import count

from websockets.sync.client import connect

from tests.server.hosting import PATIENCE, eventually

# Stills in place of movement. Remote control itself turns off updates and telemetry.
_PREFERENCES = 'user_pref("ui.prefersReducedMotion", 1);'
_CENTRE = """(() => {{
  const element = [...document.querySelectorAll({selector})]
    .find(each => each.textContent.includes({text}) && each.checkVisibility());
  element?.scrollIntoView({{ block: "center" }});
  const box = element?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}})()"""


@contextmanager
def launch(program, profile):
    """Yield a tab of a headless Firefox that keeps its profile in that folder."""
    profile.mkdir()
    (profile / "user.js").write_text(_PREFERENCES)
    options = ["--headless", "--no-remote", "--remote-debugging-port=0", "--profile", profile]
    port_file = profile / "WebDriverBiDiServer.json"

    def port():
        assert process.poll() is None, "Firefox ended before it could be driven."
        with suppress(FileNotFoundError, json.JSONDecodeError):
            return json.loads(port_file.read_text())["ws_port"]

    with subprocess.Popen([program, *options]) as process:
        try:
            url = f"ws://127.0.0.1:{eventually(port)}/session"
            with connect(url, proxy=None, max_size=None, open_timeout=PATIENCE) as socket:
                yield Tab(socket)
        finally:
            process.terminate()


class Tab:
    """`errors` gathers uncaught exceptions and console errors."""

    def __init__(self, socket):
        self.errors = []
        self._socket, self._ids = socket, count()
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._context = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE)))["type"] == "event":
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def resize(self, viewport):
        self._send("browsingContext.setViewport", context=self._context, viewport=viewport)

    def goto(self, url):
        self._send("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def evaluate(self, expression):
        """Return a JavaScript expression's value, by way of JSON."""
        answer = self._send(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._context},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def wait_for(self, expression):
        """Return its first truthy value. An error on the page ends the wait."""

        def value():
            assert self.errors == []
            return self.evaluate(expression)

        return eventually(value)

    def click(self, selector, text=""):
        """Click with the mouse, once a match with that text is on show."""
        x, y = self.wait_for(_CENTRE.format(selector=json.dumps(selector), text=json.dumps(text)))
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y)},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._send("input.performActions", context=self._context, actions=[mouse])

    def screenshot(self, path):
        picture = self._send("browsingContext.captureScreenshot", context=self._context)
        path.write_bytes(base64.b64decode(picture["data"]))
