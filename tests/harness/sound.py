"""A private PulseAudio with a null sink, and the pitches that are played on it."""

import cmath
import itertools
import subprocess
import tempfile
import threading
import time
from array import array
from contextlib import ExitStack
from pathlib import Path

from . import bare_environment, running, until

RATE, WINDOW = 8000, 240
PITCHES = [220, 262, 330, 392, 440, 494, 523, 659, 784, 1047]


def strength(samples, hertz):
    turn = -2j * cmath.pi * hertz / RATE
    return abs(sum(sample * cmath.exp(turn * index) for index, sample in enumerate(samples)))


class SoundServer(ExitStack):
    def __init__(self):
        super().__init__()
        home = self.enter_context(tempfile.TemporaryDirectory())
        self.env = {"PULSE_SERVER": f"unix:{home}/socket", "HOME": home, "XDG_RUNTIME_DIR": home}
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", "--log-level=0"]
        command += ["-L", f"module-native-protocol-unix socket={home}/socket"]
        command += ["-L", "module-null-sink norewinds=1"]
        env = bare_environment() | self.env | {"DBUS_SYSTEM_BUS_ADDRESS": "disabled:"}
        self.process = self.enter_context(running(command, env=env))
        until(Path(home, "socket").exists)
        command = ["parec", f"--rate={RATE}", "--channels=1", "--format=s16le", "--latency-msec=20"]
        recorder = running([*command, "-d", "null.monitor"], env=env, stdout=subprocess.PIPE)
        self.samples = array("h")
        recorder = self.enter_context(recorder)
        listener = threading.Thread(target=self.record, args=(recorder.stdout,))
        listener.start()
        self.callback(listener.join)
        self.callback(recorder.kill)
        until(lambda: len(self.samples) > 0)

    def record(self, output):
        while data := output.read(160):
            self.samples.frombytes(data)

    def clients(self):
        command = ["pactl", "list", "short", "clients"]
        lines = subprocess.check_output(command, env=bare_environment() | self.env).splitlines()
        return len(lines) - 2  # The recorder, and pactl itself.

    def hears(self, act, wait=10):
        """The pitches in turn, from the first sound after `act()` to the silence that follows."""
        start, deadline = len(self.samples), time.monotonic() + wait
        act()
        loud = lambda samples: max(map(abs, samples), default=0) > 500  # noqa: E731
        while not loud(self.samples[start:]) and time.monotonic() < deadline:
            time.sleep(0.02)
        until(lambda: loud(self.samples[-RATE // 3 :]), False)
        heard = self.samples[start:]
        assert max(map(abs, heard)) < 32768 / 3, "it should be soft"
        heard = array("h", itertools.dropwhile(lambda sample: abs(sample) < 500, heard))
        windows = (heard[at : at + WINDOW] for at in range(0, len(heard), WINDOW))
        pitches = (max(PITCHES, key=lambda hz: strength(it, hz)) for it in windows if loud(it))
        return [pitch for pitch, _ in itertools.groupby(pitches)]
