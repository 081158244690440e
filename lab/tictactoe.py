"""Tic-tac-toe: the presentation. Run it with `python3 tictactoe.py`, or on Windows with `py`.

This file draws the board and listens to the mouse. It knows no rules and remembers nothing
about the game: whatever it needs to know, it asks the five functions of ttt_logic.
"""

from __future__ import annotations  # for Python 3.9

import sys
import tkinter as tk
import traceback
from pathlib import Path
from tkinter import messagebox
from typing import Any, NoReturn

try:
    import ttt_logic
except ModuleNotFoundError as error:
    if error.name != "ttt_logic":
        raise
    sys.exit(f"Cannot find ttt_logic.py. Put it in {Path(__file__).resolve().parent}")

SQUARES = [
    ["NorthWest", "North", "NorthEast"],
    ["West", "Center", "East"],
    ["SouthWest", "South", "SouthEast"],
]
LINES = {
    "Win_NW_NE": ["NorthWest", "North", "NorthEast"],
    "Win_W_E": ["West", "Center", "East"],
    "Win_SW_SE": ["SouthWest", "South", "SouthEast"],
    "Win_NW_SW": ["NorthWest", "West", "SouthWest"],
    "Win_N_S": ["North", "Center", "South"],
    "Win_NE_SE": ["NorthEast", "East", "SouthEast"],
    "Win_NW_SE": ["NorthWest", "Center", "SouthEast"],
    "Win_NE_SW": ["NorthEast", "Center", "SouthWest"],
}
STATUSES = [(None, "Playing"), (None, "Draw"), *((who, line) for who in "XO" for line in LINES)]
# What stands in for an unwritten function's answer, so that the rest can be played.
UNTIL_WRITTEN = {
    "initialize_board": None,
    "current_player": "Somebody",
    "look": None,
    "move": True,
    "check_status": (None, "Playing"),
}

SIZE = 140  # of one square, in pixels
MARGIN = 30
PAUSE = 3000  # between games, in milliseconds
PAPER, GRID, INK, YELLOW = "#FAF7F0", "#8C8577", "#22252B", "#FFE066"
BLUE, ORANGE = "#1F62C9", "#C2410C"


def warn(text: str) -> None:
    """Show a line above the board, once."""
    if text not in warnings:
        warnings.add(text)
        print(text, file=sys.stderr)
        banner = tk.Label(window, text=text, wraplength=3 * SIZE, background=YELLOW, foreground=INK)
        banner.pack(fill="x", before=label)


def give_up(call: str, problem: str) -> NoReturn:
    """Say what went wrong in the engine, and stop."""
    print(call, problem, file=sys.stderr)
    messagebox.showerror("The engine went wrong", f"{call} {problem}")
    sys.exit(1)


def ask(function: str, *arguments: str, answers: list[Any] | None = None) -> Any:
    """Call one of the engine's functions. It must not crash, and must give one of the answers."""
    call = f"{function}({', '.join(map(repr, arguments))})"
    try:
        answer = getattr(ttt_logic, function)(*arguments)
    except NotImplementedError as error:
        stop = traceback.extract_tb(error.__traceback__)[-1]
        warn(f"{stop.name} stops on line {stop.lineno}. Write it, and delete that `raise`.")
        return UNTIL_WRITTEN[function]
    except Exception as error:
        traceback.print_exc()
        give_up(call, f"raised {error!r}")
    if answers is not None and answer not in answers:
        choices = ", ".join(map(repr, answers))
        give_up(call, f"returned {answer!r}, but the lab's answers are only these: {choices}")
    return answer


def point_to_square(x: int, y: int) -> str | None:
    """Return the name of the square at a point, or None if the point is off the board."""
    row, column = (y - MARGIN) // SIZE, (x - MARGIN) // SIZE
    if 0 <= row < 3 and 0 <= column < 3:
        return SQUARES[row][column]
    return None


def square_to_point(square: str) -> tuple[float, float]:
    """Return the middle of a square."""
    row, column = divmod((SQUARES[0] + SQUARES[1] + SQUARES[2]).index(square), 3)
    return MARGIN + (column + 0.5) * SIZE, MARGIN + (row + 0.5) * SIZE


def box(square: str, reach: float) -> tuple[float, float, float, float]:
    """Return the left, top, right and bottom of a box around the middle of a square."""
    x, y = square_to_point(square)
    return x - reach, y - reach, x + reach, y + reach


def draw_mark(square: str) -> None:
    """Draw whatever the engine says is on a square."""
    mark = ask("look", square, answers=["X", "O", None])
    left, top, right, bottom = box(square, SIZE * 0.27)
    if mark == "X":
        canvas.create_line(left, top, right, bottom, fill=BLUE, width=12, capstyle="round")
        canvas.create_line(right, top, left, bottom, fill=BLUE, width=12, capstyle="round")
    elif mark == "O":
        canvas.create_oval(left, top, right, bottom, outline=ORANGE, width=12)


def draw_board(highlighted: list[str]) -> None:
    """Draw the grid and the marks, with some squares in yellow."""
    canvas.delete("all")
    for square in highlighted:
        canvas.create_rectangle(box(square, SIZE * 0.44), fill=YELLOW, width=0)
    for place in (MARGIN + SIZE, MARGIN + 2 * SIZE):
        canvas.create_line(place, MARGIN, place, MARGIN + 3 * SIZE, fill=GRID, width=4)
        canvas.create_line(MARGIN, place, MARGIN + 3 * SIZE, place, fill=GRID, width=4)
    for row in SQUARES:
        for square in row:
            draw_mark(square)


def show_status(text: str, cursor: str) -> None:
    """Say how the game stands, and choose the shape of the mouse pointer."""
    label.config(text=text)
    window.title(f"Tic-Tac-Toe — {text}")
    canvas.config(cursor=cursor)


def show_game() -> None:
    """Ask the engine how the game stands, and show that."""
    winner, state = ask("check_status", answers=STATUSES)
    draw_board(LINES.get(state, []))
    if state == "Playing":
        player = ask("current_player", answers=["X", "O"])
        show_status(f"{player} to move", "X_cursor" if player == "X" else "circle")
        return
    if state == "Draw":  # a "cat's game", so it gets a big C
        around = box("Center", SIZE * 1.2)
        canvas.create_arc(around, start=40, extent=280, style="arc", outline=INK, width=8)
        show_status("Draw", "")
    else:
        ends = [square_to_point(LINES[state][0]), square_to_point(LINES[state][2])]
        canvas.create_line(ends, fill=INK, width=8, capstyle="round")
        show_status(f"{winner} wins", "")
    canvas.unbind("<Button-1>")  # until the next game
    window.after(PAUSE, new_game)


def on_click(event: tk.Event[tk.Canvas]) -> None:
    """Offer the clicked square to the engine."""
    square = point_to_square(event.x, event.y)
    if square is None:
        return
    if not ask("move", square, answers=[True, False]):
        if ask("look", square) is None:
            give_up(f"move({square!r})", "returned False, though look says that it is empty.")
        draw_board([square])
        messagebox.showinfo("Square taken", "That square is taken. Pick an empty one.")
    show_game()


def new_game() -> None:
    """Begin a game, and listen to the mouse."""
    ask("initialize_board")
    canvas.bind("<Button-1>", on_click)
    show_game()


if sys.platform == "darwin" and tk.TkVersion < 8.6:
    sys.exit("This Python has Apple's old Tk, which draws a black window. Get one from python.org.")
warnings: set[str] = set()
window = tk.Tk()
window.config(background=PAPER)
window.resizable(False, False)
label = tk.Label(window, font=("Helvetica", 20, "bold"), background=PAPER, foreground=INK)
label.pack(pady=(20, 0))
if Path(ttt_logic.__file__).resolve().parent != Path(__file__).resolve().parent:
    warn("There is no ttt_logic.py in this folder, so this is the installed engine.")
side = 3 * SIZE + 2 * MARGIN
canvas = tk.Canvas(window, width=side, height=side, background=PAPER, highlightthickness=0)
canvas.pack()
new_game()
window.mainloop()
