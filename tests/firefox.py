"""Headless Firefox for tests, over WebDriver BiDi. Playwright's own BiDi client needs commands that an ESR lacks."""

import json
import os
import shutil
import subprocess
import time
from itertools import count

import pytest
from runtime.batch_jobs import wait_until

ENTER = "\ue007"
SECONDS = 60


class Firefox:
    """One tab. Clicks and keys are real input. `errors` collects the exceptions that the page does not catch."""

    def __init__(self, connection):
        self._connection, self._ids, self.errors = connection, count(1), []
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def open(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reload(self):
        self._send("browsingContext.reload", context=self._tab, wait="complete")

    def wait_for(self, selector, text="", *, in_frame=False):
        """The first element on view that holds `text`, once there is one."""
        script = (
            f"[...document.querySelectorAll({json.dumps(selector)})]"
            f".find(one => one.checkVisibility() && (one.value || one.textContent).includes({json.dumps(text)}))"
        )
        deadline = time.monotonic() + SECONDS
        while time.monotonic() < deadline:
            for context in self._frames() if in_frame else [self._tab]:
                found = self._send(
                    "script.evaluate", expression=script, target={"context": context}, awaitPromise=False
                )
                if "sharedId" in found["result"]:
                    return {"sharedId": found["result"]["sharedId"]}
            time.sleep(0.1)
        pytest.fail(f"no {selector} with {text!r} came into view")

    def click(self, selector, text=""):
        element = self.wait_for(selector, text)
        self._send(
            "script.callFunction",
            functionDeclaration="one => one.scrollIntoView({block: 'center'})",
            arguments=[element],
            target={"context": self._tab},
            awaitPromise=False,
        )
        move = {"type": "pointerMove", "x": 0, "y": 0, "origin": {"type": "element", "element": element}}
        self._act("pointer", [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}])

    def type(self, keys):
        self._act("key", [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")])

    def _act(self, device, actions):
        self._send(
            "input.performActions", context=self._tab, actions=[{"type": device, "id": device, "actions": actions}]
        )

    def _frames(self):
        (tab,) = self._send("browsingContext.getTree", root=self._tab)["contexts"]
        return [frame["context"] for frame in tab["children"]]

    def _send(self, method, **params):
        number = next(self._ids)
        self._connection.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._connection.recv(SECONDS))).get("id") != number:
            if message["params"].get("type") == "javascript" and message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


@pytest.fixture
def firefox(tmp_path):
    if (path := shutil.which("firefox-esr") or shutil.which("firefox")) is None:
        pytest.skip("Firefox is not on the PATH")
    client = pytest.importorskip("websockets.sync.client")
    (tmp_path / "user.js").write_text('user_pref("network.dns.disabled", true);')  # so it calls no service of its own
    command = [path, "--headless", "--no-remote", "--profile", tmp_path, "--remote-debugging-port", "0"]
    announced = tmp_path / "WebDriverBiDiServer.json"
    with subprocess.Popen(command, env=os.environ | {"HOME": str(tmp_path)}) as process:
        try:
            wait_until(lambda: announced.exists() and announced.read_text())
            port = json.loads(announced.read_text())["ws_port"]
            with client.connect(f"ws://127.0.0.1:{port}/session", proxy=None, ping_interval=None) as connection:
                browser = Firefox(connection)
                yield browser
        finally:
            process.terminate()
    assert browser.errors == []
