"""A private PulseAudio or PipeWire with a null sink, and the pitches that are played on it."""

import cmath
import itertools
import re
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
OWN_CLIENT = re.compile(r'application.name = "(pactl|parec|pipewire|WirePlumber)')
# Real devices, and what needs a session bus. With no sound card, PipeWire makes a null sink.
WIREPLUMBER_LEAVES_OUT = {
    "main.lua.d": ["alsa_monitor", "v4l2_monitor", "libcamera_monitor", "default_access"],
    "bluetooth.lua.d": ["bluez_monitor"],
}


def strength(samples, hertz):
    turn = -2j * cmath.pi * hertz / RATE
    return abs(sum(sample * cmath.exp(turn * index) for index, sample in enumerate(samples)))


class SoundServer(ExitStack):
    """`process` is the one that speaks to clients."""

    def __init__(self):
        super().__init__()
        home = self.enter_context(tempfile.TemporaryDirectory())
        self.home, socket = Path(home), Path(home, "pulse/native")
        self.env = {"PULSE_SERVER": f"unix:{socket}", "HOME": home, "XDG_RUNTIME_DIR": home}
        no_bus = {"DBUS_SYSTEM_BUS_ADDRESS": "disabled:", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        self.own_env = bare_environment() | self.env | no_bus
        self.process = self.serve()
        until(socket.exists)
        until(lambda: "null" in self.pactl("get-default-sink"))
        command = ["parec", f"--rate={RATE}", "--channels=1", "--format=s16le", "--latency-msec=20"]
        recorder = self.start(*command, "-d", "@DEFAULT_MONITOR@", stdout=subprocess.PIPE)
        self.samples = array("h")
        listener = threading.Thread(target=self.record, args=(recorder.stdout,))
        listener.start()
        self.callback(listener.join)
        self.callback(recorder.kill)
        until(lambda: len(self.samples) > 0)

    def start(self, *command, **options):
        return self.enter_context(running(command, env=self.own_env, **options))

    def pactl(self, *arguments):
        return subprocess.check_output(["pactl", *arguments], env=self.own_env, text=True)

    def record(self, output):
        while data := output.read(160):
            self.samples.frombytes(data)

    def clients(self):
        """How many there are besides the server's own parts and our tools."""
        clients = self.pactl("list", "clients").split("Client #")[1:]
        return sum(not OWN_CLIENT.search(client) for client in clients)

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


class PulseAudio(SoundServer):
    def serve(self):
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", "--log-level=0"]
        command += ["-L", "module-native-protocol-unix", "-L", "module-null-sink norewinds=1"]
        return self.start(*command)


class PipeWire(SoundServer):
    def serve(self):
        self.start("pipewire")
        until((self.home / "pipewire-0").exists)
        for folder, parts in WIREPLUMBER_LEAVES_OUT.items():
            settings = self.home / ".config/wireplumber" / folder / "80-left-out.lua"
            settings.parent.mkdir(parents=True)
            settings.write_text("".join(f"{part}.enabled = false\n" for part in parts))
        self.start("wireplumber")
        return self.start("pipewire-pulse")
