"""A file server on loopback, and the game's page in Chromium."""

import re
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote

from . import marks, until

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
KEY = "tictactoe/state.json"
# Keys that lead to each kind of state in turn.
TOUR = [
    "5 5",
    "2 h",
    "p",
    "F1",
    "o Enter",
    "Escape",
    "1 3 9",
    "v",
    "t 5",
    "Escape Escape",
    "n 1 2 3 5 4 6 8 7 9",
    "p ArrowRight ArrowRight Enter Escape a 1 a 2 b 1 b 2 c 1 c 2 d 1",
    "p ArrowRight Enter Escape 5 1 5 2 5 3 5",
]
# The words of whatever leaves the screen, touches its button's edge, or lies on something else.
MISFITS = """(() => {
    const all = document.querySelectorAll(`button:not(.square), h1, #title, #words p, #rows p,
        .tile, #graph span, #footnote`);
    const shown = [...all].filter((it) => it.offsetHeight && it.textContent);
    const ink = (it) => {
        const range = document.createRange();
        range.selectNodeContents(it);
        return range.getBoundingClientRect();
    };
    const box = (it) => (it.matches('button, #squares') ? it.getBoundingClientRect() : ink(it));
    const scrollsUnder = (a, b) => a.closest('#foot') && b.closest('#rows, #squares');
    const clash = (a, b) => {
        const [p, q] = [box(a), box(b)];
        return a !== b && !scrollsUnder(a, b) && !scrollsUnder(b, a)
            && Math.min(p.right, q.right) > Math.max(p.left, q.left) + 1
            && Math.min(p.bottom, q.bottom) > Math.max(p.top, q.top) + 2;
    };
    const touchesEdge = (it) => {
        const [words, edge] = [ink(it), it.getBoundingClientRect()];
        const room = Math.min(words.left - edge.left, edge.right - words.right);
        return room < 3 || words.top < edge.top + 1 || words.bottom > edge.bottom - 1;
    };
    return shown.filter((it) => box(it).left < 0 || box(it).right > innerWidth
        || (!it.closest('#rows') && box(it).bottom > innerHeight + 1)
        || (it.matches('button') && touchesEdge(it))
        || [...shown, squares].some((other) => clash(it, other))).map((it) => it.textContent);
})()"""
READ_STATE = """[
    [...document.querySelectorAll('.square')].map((square) => square.getAttribute('aria-label')),
    document.title,
    document.querySelector('#score')?.getAttribute('aria-label'),
]"""


def state_of(found):
    """The board, status and score, from what READ_STATE gave."""
    squares, title, score = found
    return marks(squares), title.rsplit(" — ")[-1], score


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serve(root, folder, handler=QuietHandler):
    """Serves `root`. The server's `url` is that of `folder`, which is inside it."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=root)) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        server.folder = folder
        server.url = (
            f"http://127.0.0.1:{server.server_port}/{quote(str(folder.relative_to(root)))}/"
        )
        try:
            yield server
        finally:
            server.shutdown()


def go_offline(server):
    server.shutdown()
    server.server_close()


class Page:
    def __init__(self, browser, opened, url, *, script="", size=(480, 680), **settings):
        viewport = {"width": size[0], "height": size[1]}
        settings = {"locale": "en-US"} | settings
        self.tab = browser.new_context(viewport=viewport, **settings).new_page()
        self.complaints = []
        complain = lambda what: self.complaints.append(what)  # noqa: E731
        self.tab.on("pageerror", complain)
        self.tab.on("console", lambda line: line.type == "error" and complain(line.text))
        site = re.split("[?#]", url)[0]
        self.tab.context.on("request", lambda sent: sent.url.startswith(site) or complain(sent.url))
        opened.append(self)
        self.tab.add_init_script(script)
        self.tab.goto(url)
        self.tab.wait_for_selector("main")

    def reload(self):
        self.tab.reload()
        self.square(1).wait_for()

    def square(self, digit):
        return self.tab.locator(".square").nth(int(digit) - 1)

    def button(self, name):
        return self.tab.get_by_role("button", name=name, exact=True)

    def click(self, digits):
        for digit in digits.split():
            self.square(digit).click()

    def touch(self, kind, *fingers):
        """Puts fingers down or lifts them. Each is its number and its place."""
        self.tools = getattr(self, "tools", None) or self.tab.context.new_cdp_session(self.tab)
        points = [{"id": number, "x": x, "y": y} for number, (x, y) in fingers]
        self.tools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def middle_of(self, digit):
        box = self.square(digit).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def keys(self, names):
        for name in names.split():
            self.tab.keyboard.press(name)

    def text(self, element):
        return self.tab.inner_text(f"#{element}")

    def board(self):
        return self.state()[0]

    def state(self):
        return state_of(self.tab.evaluate(READ_STATE))

    def stored(self, key=KEY):
        return self.tab.evaluate("key => localStorage.getItem(key)", key)

    def wait_for_worker(self):
        until(lambda: self.tab.evaluate("navigator.serviceWorker.controller?.state"), "activated")
