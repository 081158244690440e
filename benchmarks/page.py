"""Times a first visit over a slow network, and Master's first answer on a slow processor."""

import gzip
import shutil
import sys
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from statistics import median

from harness.browser import QUIET, Page, serve
from playwright.sync_api import Browser, sync_playwright

# Lighthouse's "slow 4G", as it sets the browser's own throttling: 1.6 Mbit/s and 150 ms, adjusted.
SLOW_4G = {
    "offline": False,
    "latency": 562.5,
    "downloadThroughput": 1.6 * 1024 * 1024 / 8 * 0.9,
    "uploadThroughput": 750 * 1024 / 8 * 0.9,
}
# Notes when the board is there to be played.
WATCH = """new MutationObserver(() => {
    if (document.querySelector('.square')) window.playable ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""

# Plays a square, and gives the milliseconds until the answer and the longest between two frames.
ANSWER = """() => new Promise((done) => {
    const began = performance.now();
    let [last, longest] = [0, 0];
    document.querySelectorAll('.square')[12].click();
    requestAnimationFrame(function frame(now) {
        [last, longest] = [now, last && Math.max(longest, now - last)];
        if (document.querySelector('.last[data-mark=O]')) done([now - began, longest]);
        else requestAnimationFrame(frame);
    });
})"""


class Compressing(SimpleHTTPRequestHandler):
    """Sends each file gzipped, as a real server does."""

    def do_GET(self) -> None:
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        body = gzip.compress(file.read_bytes(), 6)
        self.send_response_only(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def first_visit(browser: Browser, url: str) -> float:
    """The milliseconds until the page can be played, in a new profile."""
    with browser.new_context() as profile:
        tab = profile.new_page()
        tools = profile.new_cdp_session(tab)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", SLOW_4G)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        tab.add_init_script(WATCH)
        tab.goto(url)
        tab.wait_for_selector(".square")
        return float(tab.evaluate("playable"))


SITE = Path(sys.argv[1]).resolve()
with sync_playwright() as playwright, serve(SITE.parent, SITE, Compressing) as site:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
    visits = [first_visit(browser, site.url) for _ in range(5)]
    print(f"{SITE}\nfirst visit over slow 4G: playable after {median(visits):.0f} ms")
    for game in ["5×5", "Ultimate"]:  # noqa: RUF001
        page = Page(browser, [], site.url, size=(360, 640))
        for name in ["Classic, two players", game, "Master", "Done"]:
            # A second click within half a second could be taken for part of the first.
            page.button(name).click()
            page.tab.wait_for_timeout(600)
        tools = page.tab.context.new_cdp_session(page.tab)
        for rate in [1, 4, 6]:
            tools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
            runs = []
            for _ in range(5):
                page.keys("n")
                runs.append(page.tab.evaluate(ANSWER))
            answer, gap = (median(times) for times in zip(*runs, strict=True))
            print(f"{game} at 1/{rate} speed: answer {answer:.0f} ms, longest frame {gap:.0f} ms")
