"""A Chromium with windows and tabs on a real desktop. It is watched through its debugging port,
but every key, click and change of focus comes from the desktop, as a person's would."""

import os
import shutil
import subprocess
from contextlib import ExitStack

from . import running, until
from .browser import QUIET, READ_STATE, state_of


class HeadedBrowser(ExitStack):
    def __init__(self, playwright, desktop, profile, url):
        super().__init__()
        self.desktop, self.url = desktop, url
        flags = ["--no-first-run", "--disable-gpu", "--remote-debugging-port=0", *QUIET]
        flags += ["--no-sandbox", "--test-type"] * (os.geteuid() == 0)
        command = [shutil.which("chromium"), *flags, f"--user-data-dir={profile}", "about:blank"]
        self.enter_context(running(command, env=desktop.env, stderr=subprocess.DEVNULL))
        port = profile / "DevToolsActivePort"
        until(lambda: port.exists() and "\n" in port.read_text(), seconds=60)
        address = f"http://127.0.0.1:{port.read_text().split()[0]}"
        # By default Playwright makes every tab believe that it has the focus.
        browser = playwright.chromium.connect_over_cdp(address, no_defaults=True)
        self.context, self.tools = browser.contexts[0], browser.new_browser_cdp_session()

    def open(self, *, window_at=None):
        """A new tab, in a window of its own if that is given a left edge."""
        place = {"newWindow": True, "left": window_at, "top": 0, "width": 600, "height": 900}
        with self.context.expect_page() as opened:
            self.tools.send(
                "Target.createTarget", {"url": self.url} | ({} if window_at is None else place)
            )
        tab = Tab(opened.value, self)
        until(lambda: tab.state() is not None and tab.read("document.hasFocus()"))
        return tab

    def keys(self, names):
        self.desktop.xdotool("key", *names.split())


class Tab:
    def __init__(self, page, browser):
        self.page, self.xdotool = page, browser.desktop.xdotool
        self.tools = browser.context.new_cdp_session(page)

    def read(self, expression):
        answer = self.tools.send(
            "Runtime.evaluate", {"expression": expression, "returnByValue": True}
        )
        return answer["result"].get("value")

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
