"""The driver's connection to the judge, and the timer that ends a call which does not return."""

from __future__ import annotations

import faulthandler
import json
import os
import time

TIMEOUT_FOR_A_LIBRARY = 30.0  # In seconds.


class Channel:
    """Takes over the standard streams, and leaves the student's code ones that lead nowhere."""

    def __init__(self) -> None:
        self.requests = open(os.dup(0), "rb")
        self.replies = open(os.dup(1), "wb")
        for stream in (0, 1, 2):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)

    def send(self, **message: object) -> None:
        self.replies.write(json.dumps(message).encode() + b"\n")
        self.replies.flush()


class Timer:
    """Writes the stack to the judge and ends the process, unless it is restarted in time.

    It uses `faulthandler`, which works even if Python is stuck in a built-in or the judge is gone.
    """

    def __init__(self, channel: Channel) -> None:
        self.channel = channel
        self.timeout = 0.0  # The seconds that the next call is to have.
        self.seconds = self.started_at = 0.0  # What the running timer was set to, and when.
        self.waits_for_library = False

    def restart(self) -> None:
        """Restarts the timer. That is slow, so it is skipped while 90% of the timeout is left."""
        if self.seconds != self.timeout or time.monotonic() - self.started_at > self.timeout / 10:
            self.set(self.timeout)
            self.channel.send(timeout=self.timeout)

    def allow_for_import(self) -> None:
        """Gives a library time to load, until the timer is restarted again."""
        self.set(TIMEOUT_FOR_A_LIBRARY)
        self.channel.send(timeout=TIMEOUT_FOR_A_LIBRARY)
        self.waits_for_library = True

    def set(self, seconds: float) -> None:
        self.seconds, self.started_at, self.waits_for_library = seconds, time.monotonic(), False
        faulthandler.dump_traceback_later(seconds, exit=True, file=self.channel.replies)

    def stop(self) -> None:
        self.seconds = 0.0
        faulthandler.cancel_dump_traceback_later()
