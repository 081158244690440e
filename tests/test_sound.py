"""Sound, recorded from a real PulseAudio and a real PipeWire."""

import shutil
import signal

import pytest
from harness import bare_environment, until, wake_ups
from harness.browser import QUIET, Page
from harness.sound import PipeWire, PulseAudio
from harness.terminal import Terminal

X, O_MARK, REFUSAL, WIN = [659], [494], [220], [523, 659, 784, 1047]
GAME = [("m", X), ("4", O_MARK), ("4", REFUSAL), ("2", X), ("5", O_MARK), ("3", WIN)]

on_both_servers = pytest.mark.parametrize("server", [PulseAudio, PipeWire], indirect=True)


@pytest.fixture
def server(request):
    with getattr(request, "param", PulseAudio)() as server:
        yield server


def listen_to_a_game(server, press):
    assert server.hears(lambda: press("1"), wait=0.7) is None
    assert server.clients() == 0
    for key, pitches in GAME:
        assert server.hears(lambda key=key: press(key)) == pitches, key


@on_both_servers
def test_the_window(program, desktop, server):
    with desktop.window([program, "--no-save"], env=server.env) as window:
        listen_to_a_game(server, window.keys)
        until(server.clients, 0)
        until(lambda: wake_ups(window.process), 0)


def test_the_terminal(program, server):
    with Terminal([program, "terminal", "--no-save"], env=server.env) as terminal:
        terminal.expect("X to move")
        listen_to_a_game(server, lambda key: (terminal.type(key), terminal.rows()))


def test_the_page(playwright, site, server):
    with playwright.chromium.launch(
        executable_path=shutil.which("chromium"),
        args=QUIET,
        ignore_default_args=["--mute-audio"],
        env=bare_environment() | server.env,
    ) as browser:
        watch = (
            "AudioContext = class extends AudioContext { constructor() { window.audio = super() } }"
        )
        page = Page(browser, [], site.url, script=watch)
        listen_to_a_game(server, page.keys)
        until(lambda: page.tab.evaluate("audio.state"), "suspended")


@pytest.mark.parametrize("fault", [signal.SIGSTOP, signal.SIGKILL], ids=["hung", "gone"])
def test_play_goes_on_without_the_server(program, server, fault):
    server.process.send_signal(fault)
    try:
        with Terminal([program, "terminal", "--no-save"], env=server.env) as terminal:
            # Were each of these to wait for the server, the game would take half a minute.
            terminal.type("m1114253")
            terminal.expect("X wins")
            terminal.type("q")
            assert terminal.finish() == 0
    finally:
        server.process.kill()
