"""A Chromium with windows and tabs on a real desktop. It is watched through its debugging port,
but every key, click and change of focus comes from the desktop, as a person's would."""

import itertools
import json
import os
import shutil
import subprocess
from contextlib import ExitStack

import websocket

from . import running, until
from .browser import QUIET, READ_STATE, state_of


class DevTools:
    """Talks to Chromium directly, since Playwright makes every tab believe it is in front."""

    def __init__(self, address):
        self.socket = websocket.create_connection(address, timeout=60, suppress_origin=True)
        self.ids = itertools.count()

    def send(self, method, params):
        question = {"id": next(self.ids), "method": method, "params": params}
        self.socket.send(json.dumps(question))
        while (answer := json.loads(self.socket.recv())).get("id") != question["id"]:
            pass
        return answer


class HeadedBrowser(ExitStack):
    def __init__(self, desktop, profile, url):
        super().__init__()
        self.desktop, self.url = desktop, url
        flags = ["--no-first-run", "--disable-gpu", "--remote-debugging-port=0", *QUIET]
        flags += ["--no-sandbox", "--test-type"] * (os.geteuid() == 0)
        command = [shutil.which("chromium"), *flags, f"--user-data-dir={profile}", "about:blank"]
        self.enter_context(running(command, env=desktop.env, stderr=subprocess.DEVNULL))
        port_file = profile / "DevToolsActivePort"
        until(lambda: port_file.exists() and "\n" in port_file.read_text(), seconds=60)
        self.port, path = port_file.read_text().split()
        self.tools = self.connect(path)

    def connect(self, path):
        tools = DevTools(f"ws://127.0.0.1:{self.port}{path}")
        self.callback(tools.socket.shutdown)
        return tools

    def open(self, *, window_at=None):
        """A new tab, in a window of its own if that is given a left edge."""
        place = {"newWindow": True, "left": window_at, "top": 0, "width": 600, "height": 900}
        wanted = {"url": self.url} | ({} if window_at is None else place)
        target = self.tools.send("Target.createTarget", wanted)["result"]["targetId"]
        tab = Tab(self.connect(f"/devtools/page/{target}"), self.desktop)
        until(lambda: tab.state() is not None and tab.is_in_front())
        # Chromium drops the keys and clicks that come before a page is on the screen.
        until(lambda: tab.read("performance.getEntriesByName('first-contentful-paint').length"), 1)
        return tab

    def switch(self, key, *, to):
        """Presses the key that leads to another tab. The browser takes its time over that."""
        until(to.is_in_front, False)
        self.keys(key)
        until(to.is_in_front)

    def keys(self, names):
        self.desktop.xdotool("key", *names.split())


class Tab:
    def __init__(self, tools, desktop):
        self.tools, self.xdotool = tools, desktop.xdotool

    def read(self, expression):
        """Gives None while the tab is between two pages."""
        answer = self.tools.send(
            "Runtime.evaluate", {"expression": expression, "returnByValue": True}
        )
        return None if "error" in answer else answer["result"]["result"].get("value")

    def is_in_front(self):
        return self.read("document.hasFocus() && !document.hidden")

    def state(self):
        found = self.read(READ_STATE)
        return state_of(found) if found and found[0] else None

    def click(self, digit):
        x, y = self.read(f"""(() => {{
            const box = document.querySelectorAll('.square')[{digit - 1}].getBoundingClientRect();
            return [screenX + box.x + box.width / 2,
                    screenY + outerHeight - innerHeight + box.y + box.height / 2];
        }})()""")
        self.xdotool("mousemove", int(x), int(y), "click", 1)
