"""A file server on loopback, and the game's page in Chromium."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote

from . import marks

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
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
def serve(root, folder):
    """Serves `root`. The server's `url` is that of `folder`, which is inside it."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=root)) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        server.folder = folder
        server.url = (
            f"http://127.0.0.1:{server.server_port}/{quote(str(folder.relative_to(root)))}/"
        )
        try:
            yield server
        finally:
            server.shutdown()


class Page:
    def __init__(self, browser, opened, url, *, script="", size=(480, 680), **settings):
        viewport = {"width": size[0], "height": size[1]}
        self.tab = browser.new_context(viewport=viewport, **settings).new_page()
        self.complaints = []
        complain = lambda what: self.complaints.append(what)  # noqa: E731
        self.tab.on("pageerror", complain)
        self.tab.on("console", lambda line: line.type == "error" and complain(line.text))
        self.tab.context.on("request", lambda sent: sent.url.startswith(url) or complain(sent.url))
        opened.append(self)
        self.tab.add_init_script(script)
        self.tab.goto(url)
        self.square(1).wait_for()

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

    def keys(self, names):
        for name in names.split():
            self.tab.keyboard.press(name)

    def text(self, element):
        return self.tab.inner_text(f"#{element}")

    def board(self):
        return self.state()[0]

    def state(self):
        return state_of(self.tab.evaluate(READ_STATE))
