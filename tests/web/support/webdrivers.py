"""Starts Debian's Firefox and WebKit, which Playwright can't drive, and speaks WebDriver to them.

Debian has no geckodriver, so Firefox is driven through its built-in WebDriver BiDi.
"""

import contextlib
import itertools
import json
import os
import shutil
import subprocess
import time

import httpx
import pytest
from websockets.sync.client import connect

from spades_cluster.ports_and_urls import free_port
from tests.support.waiting import PATIENCE_SECONDS

SIZE = {"width": 390, "height": 720}


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids = socket, itertools.count()
        self._call("session.new", capabilities={})
        self._tab = {"context": self._call("browsingContext.create", type="tab")["context"]}
        self._call("browsingContext.setViewport", **self._tab, viewport=SIZE)

    def go(self, url):
        self._call("browsingContext.navigate", **self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        """It must give a string."""
        found = self._call(
            "script.evaluate", expression=expression, target=self._tab, awaitPromise=False
        )
        assert found["type"] == "success", found
        return found["result"]["value"]

    def act(self, source):
        self._call("input.performActions", **self._tab, actions=[source])

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv(PATIENCE_SECONDS))
        assert reply["type"] == "success", reply
        return reply["result"]


class WebKit:
    def __init__(self, http):
        self._http = http
        self.session = f"/session/{self._post('/session', capabilities={})['sessionId']}"
        self._post(f"{self.session}/window/rect", **SIZE)

    def go(self, url):
        self._post(f"{self.session}/url", url=url)

    def evaluate(self, expression):
        return self._post(f"{self.session}/execute/sync", script=f"return {expression}", args=[])

    def act(self, source):
        self._post(f"{self.session}/actions", actions=[source])

    def _post(self, path, **body):
        reply = self._http.post(path, json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]


@contextlib.contextmanager
def firefox(folder):
    port = free_port()
    (folder / "user.js").write_text('user_pref("network.dns.disabled", true);')
    flags = "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", port
    with (
        _running(_program("firefox-esr", "firefox"), *flags, HOME=folder),
        _once_listening(lambda: connect(f"ws://127.0.0.1:{port}/session", proxy=None)) as socket,
    ):
        yield Firefox(socket)


@contextlib.contextmanager
def webkit(folder):
    port = free_port()
    with contextlib.ExitStack() as stack:
        screen = stack.enter_context(_running(_program("Xvfb"), "-displayfd", 1))
        display = f":{screen.stdout.readline().strip()}"
        variables = {"DISPLAY": display, "HOME": folder, "WEBKIT_DISABLE_COMPOSITING_MODE": 1}
        stack.enter_context(_running(_program("WebKitWebDriver"), f"--port={port}", **variables))
        url = f"http://127.0.0.1:{port}"
        http = stack.enter_context(
            httpx.Client(base_url=url, timeout=PATIENCE_SECONDS, trust_env=False)
        )
        _once_listening(lambda: http.get("/status"))
        driver = WebKit(http)
        stack.callback(http.delete, driver.session)
        yield driver


@contextlib.contextmanager
def _running(*command, **variables):
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    arguments = [str(each) for each in command]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            yield process
        finally:
            process.terminate()


def _once_listening(call):
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < give_up_at:
        with contextlib.suppress(OSError, httpx.TransportError):
            return call()
        time.sleep(0.1)
    return call()


def _program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    pytest.fail(f"This test needs {names[0]} on PATH. `make programs` installs it.")
