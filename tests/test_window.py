"""The real window, with real clicks and keys."""

import json
import re
import signal
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from harness import bare_environment, outwait_pause, running, until, wake_ups
from PIL import ImageChops
from Xlib.display import Display

LIGHT, DARK = (0xFA, 0xF7, 0xF0), (0x16, 0x18, 0x1D)
X, O_COLOUR, FLASH = (0x1F, 0x62, 0xC9), (0xC2, 0x41, 0x0C), (0xFF, 0xE0, 0x66)
MARGIN = (10, 340)
LEFT, TOP, SQUARE = 43, 198, 131


def middle(digit):
    row, column = divmod(int(digit) - 1, 3)
    return LEFT + SQUARE * column + SQUARE // 2, TOP + SQUARE * row + SQUARE // 2


def play(window, digits):
    for digit in digits.split():
        window.click(*middle(digit))


@pytest.fixture
def game(program, desktop, reader, tmp_path):
    @contextmanager
    def start(*flags, **env):
        env |= reader.env | {"XDG_STATE_HOME": str(tmp_path)}
        with desktop.window([program, *flags], env=env, stderr=subprocess.PIPE) as window:
            window.expect = lambda *state: until(lambda: reader.state()[: len(state)], state)
            until(lambda: window.colours() & {LIGHT, DARK} != set())
            yield window
            window.keys("ctrl+q")
            assert window.process.wait(10) == 0, window.process.stderr.read()

    return start


def test_two_people_play_with_the_mouse(game):
    with game() as window:
        assert (window.title(), window.box()[2:]) == ("Tic-Tac-Toe — X to move", [480, 680])
        play(window, "1 4 2 5")
        window.click(*middle(3), times=2)
        window.expect("XXXOO....", "X wins", "X 1, O 0, draws 0")
        outwait_pause()
        assert window.title() == "Tic-Tac-Toe — X wins"
        window.click(*middle(9), times=2)
        window.expect(".........", "X to move")
        outwait_pause()
        window.expect(".........")
        play(window, "1 2 3 5 4 6 8 7 9")
        window.expect("XOXXOOOXX", "Draw", "X 1, O 0, draws 1")
        outwait_pause()
        window.click(*MARGIN)
        window.expect(".........")


def test_only_a_left_click_inside_one_square_moves(game):
    with game() as window:
        right, bottom = LEFT + 3 * SQUARE, TOP + 3 * SQUARE
        window.click(*middle(1), button=2)
        window.click(*middle(1), button=3)
        for outside in [(LEFT - 1, 300), (right, 300), (200, TOP - 1), (200, bottom)]:
            window.click(*outside)
        window.point(*middle(1))
        window.xdotool("mousedown", 1)
        window.point(*middle(2))
        window.xdotool("mouseup", 1)
        for edge in [(right - 1, bottom - 1), (LEFT + SQUARE, TOP + SQUARE)]:
            window.click(*edge)
        window.expect("....O...X")


def test_a_taken_square_flashes_and_says_why(game, reader):
    with game() as window:
        # Clicked again at each look, since both signs go by themselves.
        until(lambda: play(window, "5") or FLASH in window.colours())
        message = "That square is taken. Pick an empty one."
        until(lambda: play(window, "5") or message in reader.texts())
        until(lambda: FLASH in window.colours(), False)
        window.expect("....X....", "O to move")


def test_the_pointer_is_the_mark_to_be_placed(game, desktop):
    display = Display(desktop.display)
    display.xfixes_query_version()

    def pointer():
        image = display.xfixes_get_cursor_image(display.screen().root).cursor_image
        return {tuple(pixel.to_bytes(4, "big")[1:]) for pixel in image} & {X, O_COLOUR}

    with game() as window:
        window.point(*middle(5))
        until(pointer, {X})
        until(lambda: window.picture().getpixel(middle(5)) not in (LIGHT, X))
        play(window, "5")
        until(pointer, {O_COLOUR})
        window.point(*MARGIN)
        until(pointer, set())


def test_everything_works_by_keyboard(game):
    with game() as window:
        window.keys("Return Up space Left Return 9")
        window.expect("XO..X...O")
        window.keys("u ctrl+z u r ctrl+shift+z")
        window.expect("XO..X....")
        window.keys("ctrl+y")
        window.expect("XO..X...O")
        window.keys("Tab Return")  # Undo
        window.expect("XO..X....")
        window.keys("n p Down Down Down Right Return Escape")  # First move: O
        window.expect(".........", "O to move")


def test_ultimate_against_master_with_the_mouse(game, reader):
    with game("--game", "ultimate", "--opponent", "perfect") as window:
        window.click(*reader.centre_of("Top left of the center board, empty"))
        until(lambda: reader.state()[0].count("O"), 1)
        assert reader.state()[0].index("O") in [0, 1, 2, 9, 10, 11, 18, 19, 20]
        until(lambda: wake_ups(window.process, 2), 0)


def test_the_number_pad_goes_by_place_whatever_numlock_says(game):
    pad_7, pad_3, pad_8, pad_1 = 79, 89, 80, 87  # X key codes
    with game() as window:
        window.keys(f"{pad_7} {pad_3} Num_Lock {pad_8} {pad_1} Num_Lock")
        window.expect("XX....O.O")


@pytest.mark.parametrize("size", [(320, 452), (1500, 600), (700, 1300)])
def test_clicks_follow_the_board_when_the_window_is_resized(game, reader, size):
    with game() as window:
        before = reader.centre_of("Center, empty")
        window.resize(*size)
        until(lambda: reader.centre_of("Center, empty") != before)
        corner = reader.centre_of("Bottom right, empty")
        window.click(*corner)
        window.expect("........X")
        until(lambda: window.picture().getpixel(corner), X)


def test_a_scale_factor_of_two_doubles_everything(game):
    with game(WINIT_X11_SCALE_FACTOR="2") as window:
        assert window.box()[2:] == [960, 1360]
        window.click(*(2 * length for length in middle(7)))
        window.expect("......X..")


def test_a_screen_reader_can_press_everything(game, reader):
    with game() as window:
        window.expect(".........")
        rows, sides = ["Top", "Middle", "Bottom"], ["left", "middle", "right"]
        names = [f"{row} {side}, empty" for row in rows for side in sides]
        names[4] = "Center, empty"
        footer = ["Undo", "Redo", "Hint", "New game"]
        assert list(reader.buttons()) == [
            "Classic, two players",
            "Help",
            "Options",
            *names,
            *footer,
        ]
        bounds = reader.buttons()[names[0]].queryComponent().getExtents(1)
        assert tuple(bounds) == (LEFT, TOP, SQUARE, SQUARE)
        for name in ["Top left", "Top middle", "Center", "Top right", "Bottom right"]:
            reader.press(f"{name}, empty")
        window.expect("XOO.X...X", "X wins", "X 1, O 0, draws 0")
        for name in [
            "Classic, two players",
            "Reset score",
            "Reset",
            "Done",
            "Options",
            "Coach",
            "Done",
        ]:
            reader.press(name)
        window.expect(".........", "X to move", "X 0, O 0, draws 0")
        assert (
            "Coach says: here you can get a draw" in reader.buttons()["Top left, empty"].description
        )


def test_the_computer_and_the_countdown_need_no_events(game):
    with game("--opponent", "perfect", "--auto-restart") as window:
        window.keys("1")
        window.expect("X...O....")
        window.keys("2")
        window.expect("XXO.O....")
        window.keys("4")
        window.expect(".........", "Your turn", "X 0, O 1, draws 0")


def test_a_match_comes_back_and_flags_are_not_saved(game, tmp_path):
    with game("--theme", "dark", "--first", "o") as window:
        assert window.picture().getpixel(MARGIN) == DARK
        window.keys("1 4 2 5 3 n 5 1")
    with game("--no-save") as window:
        window.keys("9")
        window.expect("........X", "O to move", "X 0, O 0, draws 0")
    with game() as window:
        window.expect("X...O....", "O to move", "X 0, O 1, draws 0")
        assert window.picture().getpixel(MARGIN) == LIGHT
    assert json.loads((tmp_path / "tictactoe/state.json").read_text())["options"]["first"] == "x"


def test_the_window_remembers_its_size(game):
    with game() as window:
        window.resize(900, 520)
        window.keys("5")
        window.expect("....X....")
    with game() as window:
        assert window.box()[2:] == [900, 520]


def test_a_window_that_shrinks_gives_its_memory_back(game):
    def mebibytes_at(*size):
        window.resize(*size)
        for keys in ["o", "Escape"]:
            before = window.still_picture()
            window.keys(keys)
            until(lambda before=before: window.picture() != before)
        status = Path(f"/proc/{window.process.pid}/status").read_text()
        return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024

    with game() as window:
        small = mebibytes_at(480, 680)
        assert mebibytes_at(1900, 1400) > small + 8
        assert mebibytes_at(480, 680) < small + 2


def test_the_wheel_and_the_arrows_scroll_a_page_that_does_not_fit(game, reader):
    def top_of_rules():
        [rules] = [node for text, node in reader.nodes("label").items() if "take turns" in text]
        return rules.queryComponent().getExtents(1).y

    with game() as window:
        window.resize(900, 452)
        window.keys("F1")
        until(lambda: "Help" in reader.texts())
        first = top_of_rules()
        window.click(450, 200, button=5)
        until(lambda: top_of_rules() < first)
        window.keys("Up Up Up Up")
        until(top_of_rules, first)


def test_a_damaged_save_is_mentioned_in_the_window(game, reader, tmp_path):
    (tmp_path / "tictactoe").mkdir()
    (tmp_path / "tictactoe/state.json").write_text('{"version":1,"opt')
    with game():
        until(lambda: any("state.damaged-1.json" in text for text in reader.texts()))


def test_the_theme_follows_the_desktop_portal(game, reader):
    with reader.portal(dark=True) as turn_light, game() as window:
        until(lambda: reader.listen() or window.picture().getpixel(MARGIN), DARK)
        turn_light()
        until(lambda: window.picture().getpixel(MARGIN), LIGHT)


def test_the_frame_agrees_with_the_window(game, reader, desktop):
    def shades():
        reader.listen()
        asked = ["xprop", "-id", window.id, "_GTK_THEME_VARIANT"]
        frame = subprocess.check_output(asked, env=desktop.env, text=True).split()[-1]
        return frame, window.picture().getpixel(MARGIN)

    with reader.portal(dark=True) as turn_light, game() as window:
        until(shades, ('"dark"', DARK))
        window.keys("o")
        reader.press("Light")
        until(shades, ('"light"', LIGHT))
        window.keys("Down Down Down Down Left Return")  # Theme: System
        until(shades, ('"dark"', DARK))
        turn_light()
        until(shades, ('"light"', LIGHT))


def test_an_ignored_signal_stays_ignored(program, desktop):
    with desktop.window(["nohup", program, "--no-save"], stdout=subprocess.DEVNULL) as window:
        window.process.send_signal(signal.SIGHUP)
        time.sleep(0.3)  # The program would have ended by now.
        window.keys("5")
        until(window.title, "Tic-Tac-Toe — O to move")


def test_shortcuts_follow_a_dvorak_layout(game, desktop):
    apostrophe_where_q_was, u_where_f_was = 24, 41  # X key codes
    with game() as window:
        subprocess.check_call(["setxkbmap", "us", "-variant", "dvorak"], env=desktop.env)
        try:
            window.keys(f"5 1 ctrl+{apostrophe_where_q_was} {u_where_f_was}")
            window.expect("....X....")
        finally:
            subprocess.check_call(["setxkbmap", "us", "-variant", ""], env=desktop.env)


def test_an_idle_window_does_no_work(game):
    with game() as window:
        play(window, "5")
        window.expect("....X....")
        until(lambda: wake_ups(window.process, 2), 0)


def test_what_was_covered_is_painted_again(game):
    with game() as window:
        window.keys("5 1")
        window.expect("O...X....")
        before = window.still_picture()
        window.xdotool("windowminimize", "--sync", window.id, "windowactivate", "--sync", window.id)
        until(lambda: ImageChops.difference(before, window.picture()).getbbox(), None)


def test_a_missing_library_is_named_with_its_package(program, desktop, tmp_path):
    (tmp_path / "libxkbcommon-x11.so.0").write_text("not a library")
    env = desktop.env | {"LD_LIBRARY_PATH": str(tmp_path)}
    done = subprocess.run([program, "window"], env=env, capture_output=True, text=True, timeout=10)
    assert done.returncode == 1
    assert "apt install libxkbcommon-x11-0" in done.stderr


@pytest.fixture
def wayland(tmp_path):
    env = {"XDG_RUNTIME_DIR": str(tmp_path)}
    weston = ["weston", "--backend=headless-backend.so", "--socket=ours", "--no-config"]
    weston += ["--width=1920", "--height=1080"]
    with running(weston, env=bare_environment() | env, stderr=subprocess.DEVNULL):
        until((tmp_path / "ours").exists)
        yield env | {"WAYLAND_DISPLAY": "ours"}


def test_under_wsl_it_prefers_x11(program, desktop, wayland):
    with desktop.window([program, "--no-save"], env=wayland | {"WSL_DISTRO_NAME": "a"}) as window:
        assert window.title() == "Tic-Tac-Toe — X to move"


def test_elsewhere_it_draws_on_wayland(program, desktop, wayland, tmp_path):
    env = desktop.env | wayland | {"WAYLAND_DEBUG": "client"}
    with open(tmp_path / "log", "w") as log:
        with running([program, "window", "--no-save"], env=env, stderr=log) as process:
            frame = re.compile(r"create_buffer\(.*, 480, 680, .*\.attach\(.*\.commit\(", re.S)
            until(lambda: bool(frame.search((tmp_path / "log").read_text())))
        assert process.returncode == 0
    assert 'set_app_id("org.tictactoe.TicTacToe")' in (tmp_path / "log").read_text()
