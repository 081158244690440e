"""The real screen reader, and what it says."""

import os
import re
import subprocess
import tempfile
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from . import running, until

SPEECH = re.compile(r"SPEECH OUTPUT: '(.*)'(?: voice=\w+)? ?\{")
# Keys are not echoed, and nothing is sent to a loudspeaker.
SETTINGS = '{"general": {"enableKeyEcho": false}, "profiles": {"default": {"profile": ["Default", "default"]}}, "pronunciations": {}, "keybindings": {}}'  # noqa: E501


class Orca(ExitStack):
    def __init__(self, desktop, reader):
        super().__init__()
        home = self.enter_context(tempfile.TemporaryDirectory())
        Path(home, "user-settings.conf").write_text(SETTINGS)
        env = desktop.env | reader.env | {"HOME": home, "GSETTINGS_BACKEND": "memory"}
        env |= {"SPEECHD_ADDRESS": f"unix_socket:{home}/none", "SPEECHD_CMD": "/bin/false"}
        # Orca's log is written a line at a time only to a terminal.
        ours, theirs = os.openpty()
        self.callback(os.close, theirs)
        self.said, self.interrupted = [], []
        threading.Thread(target=self.listen, args=(ours,), daemon=True).start()
        command = ["orca", "--user-prefs", home, "--debug-file", os.ttyname(theirs)]
        self.enter_context(running(command, env=env, stderr=subprocess.DEVNULL))
        until(lambda: "Screen reader on." in self.said, seconds=60)

    def listen(self, terminal):
        with suppress(OSError), open(terminal, errors="replace") as log:
            for line in log:
                if found := SPEECH.search(line):
                    self.said.append(found[1].strip())
                elif "Interrupting presentation" in line:
                    self.interrupted.append(len(self.said))

    def hears(self, act, last):
        """All that is said from `act()` until just after `last`, none of it cut short."""
        start = len(self.said)
        self.says(last, after=act)
        time.sleep(0.3)
        assert all(count <= start for count in self.interrupted), self.said[start:]
        return self.said[start:]

    def says(self, words, after=None):
        """Waits for some words: new ones, if there is something to do first."""
        start = len(self.said) if after else 0
        if after:
            after()
        until(lambda: any(words in it for it in self.said[start:]) or self.said[start:], seconds=20)
