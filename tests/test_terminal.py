"""The full-screen game in a real pseudo-terminal."""

import signal

import pytest
from harness import outwait_pause, until, wake_ups
from harness.terminal import Terminal

UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")


@pytest.fixture
def game(program):
    with Terminal([program, "terminal", "--no-save"]) as terminal:
        terminal.expect("X to move")
        yield terminal


def test_a_whole_game_by_keys(game):
    game.type(f"\r{UP} {LEFT}\r3")
    until(game.state, ("XOO.X....", "X to move", "X 0, O 0, draws 0"))
    game.type("3")
    game.expect("That square is taken.")
    game.type("h")
    game.expect("Bottom right wins")
    game.type("9")
    until(game.state, ("XOO.X...X", "X wins", "X 1, O 0, draws 0"))
    game.type("u")
    until(game.state, ("XOO.X....", "X to move", "X 0, O 0, draws 0"))


def test_a_whole_game_by_mouse(game):
    squares = {digit: game.find(digit) for digit in "123456789"}
    game.click(squares["9"], released=squares["8"])
    for digit in "14253":
        game.click(squares[digit])
    until(game.state, ("XXXOO....", "X wins", "X 1, O 0, draws 0"))
    assert game.screen.buffer[squares["1"][1]][squares["1"][0]].reverse
    outwait_pause()
    game.click((0, 10))
    until(game.state, (".........", "X to move", "X 1, O 0, draws 0"))


def test_the_mark_under_the_mouse_cannot_be_taken_for_a_real_one(game):
    column, row = game.find("5")
    game.type(f"\x1b[<35;{column + 1};{row + 1}M")
    until(lambda: game.rows()[row][column], "x")
    game.type("1")
    until(lambda: game.rows()[row][column], "5")


def test_options_bring_in_the_computer_and_the_coach(game):
    game.click(game.find("[Classic, two players"))
    game.click(game.find("( ) Perfect"))
    game.expect("(•) Perfect")
    game.type("o\r")
    game.expect("[x] Coach")
    game.click(game.find("[Done]"))
    game.expect("it will be a draw")
    game.type("1")
    until(game.state, ("X...O....", "Your turn", "X 0, O 0, draws 0"))


def test_help_scrolls_in_a_small_terminal(game):
    game.resize(40, 10)
    game.type("?")
    game.expect("take turns")
    assert "Quit" not in "".join(game.rows())
    game.type(DOWN * 20)
    game.expect("Quit")


def test_it_follows_resizing(game):
    game.type("5")
    game.expect("███")
    game.resize(30, 14)
    game.expect("4  │[ X ]│  6")
    game.click(game.find("9"))
    game.expect("8  │• O •")
    drawn = len(game.output)
    game.resize(1, 1)
    until(lambda: game.rows() and len(game.output) > drawn)
    game.resize(80, 24)
    until(game.state, ("....X...O", "X to move", "X 0, O 0, draws 0"))


@pytest.mark.parametrize("way_out", ["q", "\x11", "\x03", signal.SIGTERM, signal.SIGHUP])
def test_the_terminal_is_restored(game, way_out):
    assert game.modes() != game.first_modes
    game.type(way_out) if isinstance(way_out, str) else game.process.send_signal(way_out)
    assert game.finish() == 0
    assert game.modes() == game.first_modes
    assert not game.screen.cursor.hidden
    for other_screen_or_mouse in [b"1049", b"1000", b"1003", b"1004", b"1006", b"2004"]:
        assert game.output.rsplit(b"\x1b[?" + other_screen_or_mouse, 1)[1].startswith(b"l")


def test_it_ends_when_its_terminal_goes_away(game):
    game.keyboard.close()
    assert game.process.wait(10) in (0, 1)


def test_a_paste_does_nothing(game):
    assert b"\x1b[?2004h" in game.output
    game.type("5\x1b[200~Notes for tomorrow: 1 2 3, quit\x1b[201~9")
    until(game.state, ("....X...O", "X to move", "X 0, O 0, draws 0"))


@pytest.mark.parametrize("marks", [("", ""), ("\x1b[200~", "\x1b[201~")])
def test_one_ctrl_c_quits_after_a_long_paste(game, marks):
    game.type(("x" * 3000).join(marks) + "\x03")
    until(lambda: game.rows() and game.process.poll(), 0, seconds=60)


def test_shortcuts_work_on_a_russian_layout(game):
    game.type("51\N{CYRILLIC SMALL LETTER GHE}")
    until(game.state, ("....X....", "O to move", "X 0, O 0, draws 0"))
    game.type("\N{CYRILLIC SMALL LETTER SHORT I}")
    assert game.finish() == 0


def test_an_idle_terminal_does_no_work(game):
    game.type("5")
    game.expect("O to move")
    until(lambda: wake_ups(game.process), 0)


@pytest.mark.parametrize(("no_color", "coloured"), [("1", False), ("", True)])
def test_no_color_is_obeyed(program, no_color, coloured):
    command = [program, "terminal", "--no-save", "--theme", "dark"]
    with Terminal(command, env={"NO_COLOR": no_color}) as game:
        game.type("155")
        game.expect("taken")
        cells = [cell for row in game.screen.buffer.values() for cell in row.values()]
        assert any((cell.fg, cell.bg) != ("default", "default") for cell in cells) == coloured


def test_without_a_display_the_bare_command_starts_it(program):
    with Terminal([program, "--no-save"]) as game:
        game.expect("There is no display")
        game.expect("Q quits")
