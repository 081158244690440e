"""These tests drive the built products from outside. `.ci/run` prepares what they need."""

import functools
import json
import os
import shutil
import signal
import subprocess
import sys

import pytest
from harness import ROOT
from harness.browser import QUIET, Page, serve
from harness.desktop import Desktop
from harness.downloads import grade_in
from harness.reader import Reader
from playwright.sync_api import sync_playwright

# The files that `scripts/check` and `.ci/run` treat apart. pyproject.toml says how.
MARKED_FILES = {
    "quick": ["test_promises", "test_saving"],
    "timed": ["test_orca", "test_page", "test_sound", "test_tabs", "test_terminal", "test_window"],
    "windows": ["test_windows"],
}


def pytest_ignore_collect(collection_path, config):
    """One mark's run imports no other test file, since that may need a package not yet built."""
    files = MARKED_FILES.get(config.option.markexpr)
    if files and collection_path.match("test_*.py"):
        return collection_path.stem not in files
    return None


def pytest_itemcollected(item):
    for mark, files in MARKED_FILES.items():
        if item.path.stem in files:
            item.add_marker(mark)


def pytest_configure():
    # `nohup` and `&` ignore these, and so would the program. A handler is not handed down.
    for number in (signal.SIGHUP, signal.SIGINT):
        if signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


@pytest.fixture(scope="session")
def program():
    path = ROOT / os.environ.get("TICTACTOE", "target/release/tictactoe")
    assert path.exists(), "build the program first: cargo build --release"
    return str(path)


@pytest.fixture(scope="session")
def desktop():
    with Desktop() as desktop:
        yield desktop


@pytest.fixture(scope="session")
def reader(desktop):
    with Reader(desktop) as reader:
        yield reader


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture
def site(tmp_path):
    """A copy of the built site, served from a sub-path."""
    assert (ROOT / "target/web").exists(), "build the site first: scripts/build-web"
    folder = shutil.copytree(ROOT / "target/web", tmp_path / "some games/noughts")
    with serve(tmp_path, folder) as server:
        yield server


@pytest.fixture
def visit(browser, site):
    """Opens an address in a new profile. No page may log an error or ask for anything else.

    It asks for `site` so that the server outlives the pages, which may still be fetching icons.
    """
    pages = []
    yield functools.partial(Page, browser, pages)
    for page in pages:
        page.tab.context.close()
        assert page.complaints == []


@pytest.fixture
def check(program, tmp_path):
    def run(*arguments):
        command = [program, "check", "--python", sys.executable, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, timeout=60)

    return run


@pytest.fixture
def grade(program, tmp_path):
    return functools.partial(grade_in, tmp_path, program)


@pytest.fixture
def with_sheets(grade, tmp_path):
    def run(entries, gradebook, *flags, adjust=None, code=0):
        (tmp_path / "book.csv").write_bytes(gradebook)
        if adjust is not None:
            (tmp_path / "mine.csv").write_bytes(adjust)
            flags = [*flags, "--adjust", "mine.csv"]
        return grade(entries, "--gradebook", "book.csv", *flags, code=code)

    return run


@pytest.fixture
def verdict(check, tmp_path):
    def run(source):
        (tmp_path / "ttt_logic.py").write_bytes(
            source.encode() if isinstance(source, str) else source
        )
        done = check("--json", "ttt_logic.py")
        report = json.loads(done.stdout)
        assert done.returncode == (0 if report["passed"] else 1)
        return report

    return run
