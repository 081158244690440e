"""A private Wine on the tests' desktop."""

import subprocess
from contextlib import ExitStack

# Wine 8 lacks this library, from which Rust takes its random numbers. Only the tests have it.
STAND_IN = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


class Wine(ExitStack):
    def __init__(self, desktop, folder):
        super().__init__()
        self.env = desktop.env | {"WINEPREFIX": str(folder / "wine"), "WINEDEBUG": "-all"}
        # Wine is not to offer .NET or a browser, nor to add to anybody's menus.
        self.env |= {"WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="}
        self.drive = folder / "wine/drive_c"
        self.callback(subprocess.run, ["wineserver", "--kill"], env=self.env, check=False)
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "env": self.env}
        (folder / "wine").mkdir()
        subprocess.check_call(["wineserver", "--persistent"], **quiet)
        subprocess.check_call(["wine", "winecfg", "-v", "win10"], **quiet)
        (folder / "stand-in.def").write_text(STAND_IN)
        library = self.drive / "windows/system32/bcryptprimitives.dll"
        command = ["x86_64-w64-mingw32-gcc", "-shared", folder / "stand-in.def", "-o", library]
        subprocess.check_call(command)

    def run(self, *command, typed="", env=None, **options):
        options |= {"input": typed, "capture_output": True, "text": True, "timeout": 240}
        return subprocess.run(
            ["wine", *command], env=self.env | (env or {}), check=False, **options
        )

    def processes(self):
        return self.run("tasklist").stdout
