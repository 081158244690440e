"""Times Master's first answer on the page, with Chromium's processor slowed to a phone's."""

import shutil
from statistics import median

from harness import ROOT
from harness.browser import QUIET, Page, serve
from playwright.sync_api import sync_playwright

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

with sync_playwright() as playwright, serve(ROOT / "target", ROOT / "target/web") as site:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
    for game in ["5×5", "Ultimate"]:  # noqa: RUF001
        page = Page(browser, [], site.url, size=(360, 640))
        for name in ["Classic, two players", game, "Master", "Done"]:
            page.button(name).click()
        tools = page.tab.context.new_cdp_session(page.tab)
        for rate in [1, 4, 6]:
            tools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
            runs = []
            for _ in range(5):
                page.keys("n")
                runs.append(page.tab.evaluate(ANSWER))
            answer, gap = (median(times) for times in zip(*runs, strict=True))
            print(f"{game} at 1/{rate} speed: answer {answer:.0f} ms, longest frame {gap:.0f} ms")
