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


def is_loud(samples):
    return max(map(abs, samples), default=0) > 500


def share(samples, hertz):
    """How much of a window's energy is at one pitch, from 0 to 1."""
    turn = -2j * cmath.pi * hertz / RATE
    strength = abs(sum(sample * cmath.exp(turn * index) for index, sample in enumerate(samples)))
    return 2 * strength**2 / (WINDOW * sum(sample**2 for sample in samples))


def pitches_in(samples):
    """A busy machine leaves gaps in a note. The sliver beside one has no clear pitch."""
    heard = list(itertools.dropwhile(lambda sample: abs(sample) < 500, samples))
    windows = (heard[at : at + WINDOW] for at in range(0, len(heard), WINDOW))
    pitches = (hz for it in windows if is_loud(it) for hz in PITCHES if share(it, hz) > 0.5)
    return [pitch for pitch, _ in itertools.groupby(pitches)]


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
        """Counts the clients, besides the server's own parts and our tools."""
        clients = self.pactl("list", "clients").split("Client #")[1:]
        return sum(not OWN_CLIENT.search(client) for client in clients)

    def hears(self, act, wait=10):
        """The pitches of the first sound after `act()`, in turn, or None if all stays silent."""
        start, deadline = len(self.samples), time.monotonic() + wait
        act()
        while not is_loud(self.samples[start:]) and time.monotonic() < deadline:
            time.sleep(0.02)
        until(lambda: is_loud(self.samples[-RATE // 3 :]), False)
        heard = self.samples[start:]
        assert max(map(abs, heard)) < 32768 / 3, "it should be soft"
        return pitches_in(heard) if is_loud(heard) else None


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
