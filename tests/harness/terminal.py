"""A program in a real pseudo-terminal, and the screen that it draws."""

import fcntl
import os
import re
import select
import termios
from contextlib import ExitStack

import pyte

from . import bare_environment, running, until


class Terminal(ExitStack):
    def __init__(self, command, *, env=None, size=(80, 24), **options):
        super().__init__()
        self.keyboard, self.device = os.openpty()
        self.callback(os.close, self.device)
        self.keyboard = self.enter_context(open(self.keyboard, "r+b", buffering=0))
        self.screen = pyte.Screen(*size)
        self.stream, self.output = pyte.ByteStream(self.screen), b""
        self.resize(*size)
        self.first_modes = self.modes()
        options = {"preexec_fn": self.take_control, "start_new_session": True} | options
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], self.device)
        env = bare_environment() | {"TERM": "xterm-256color"} | (env or {})
        self.process = self.enter_context(running(command, env=env, **streams, **options))

    @staticmethod
    def take_control():
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)

    def modes(self):
        return termios.tcgetattr(self.device)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        termios.tcsetwinsize(self.device, (rows, columns))

    def type(self, text):
        self.keyboard.write(text.encode())

    def rows(self):
        while select.select([self.keyboard], [], [], 0.01)[0]:
            data = self.keyboard.read(1 << 16)
            self.output += data
            self.stream.feed(data)
        return self.screen.display

    def expect(self, text):
        until(lambda: text in "\n".join(self.rows()) or self.screen.display)

    def find(self, text):
        """The column and row of the last place where `text` shows."""
        self.expect(text)
        return [(row.rindex(text), y) for y, row in enumerate(self.rows()) if text in row][-1]

    def click(self, place, released=None):
        for (column, row), edge in [(place, "M"), (released or place, "m")]:
            self.type(f"\x1b[<0;{column + 1};{row + 1}{edge}")

    def finish(self):
        code = self.process.wait(10)
        self.rows()
        return code

    def state(self):
        """The board, status and score of the full-screen game at 80x24, or None until shown."""
        rows = self.rows()
        scores = re.findall(r": (\d+)", rows[1])
        if "Q quits" not in rows[-1] or len(scores) != 3:
            return None
        x, draws, o = scores

        def mark(row, column):
            # The middle of an X is solid, and an O has a side there instead.
            middle = rows[7 + 6 * row][25 + 14 * column - 4 :]
            return "X" if middle[4] == "█" else "O" if middle[0] == "█" else "."

        board = "".join(mark(row, column) for row in range(3) for column in range(3))
        return board, rows[2].strip(), f"X {x}, O {o}, draws {draws}"
