"""The folder in which a student's code runs, and the others that it may read."""

from __future__ import annotations

import contextlib
import functools
import itertools
import os
import shutil
import sys
import tempfile
from pathlib import Path

from .survey import Survey

# docs/lab.md states these limits.
MAX_MIB_WRITTEN = 32
MAX_FILES_WRITTEN = 1000
MAX_BYTES_OF_DATA = 4 << 20  # For each file that is copied because the source names it.
MAX_FILES_OF_DATA = 100
# Any program needs to read these paths in order to start, besides its own installation.
SYSTEM = "/usr /bin /lib /lib64 /etc /nix/store /System /dev/urandom /dev/random /dev/zero".split()


class Workplace:
    """A temporary folder with a copy of the file, so that the student's folder cannot change."""

    def __init__(self, survey: Survey, parent: str | None) -> None:
        self.folder = os.path.realpath(tempfile.mkdtemp(prefix="ttt-", dir=parent))
        self.path_of_copy = os.path.join(self.folder, os.path.basename(survey.path))
        for name in named_data(survey):
            with contextlib.suppress(OSError):
                os.makedirs(os.path.join(self.folder, os.path.dirname(name)), exist_ok=True)
                shutil.copyfile(os.path.join(survey.folder, name), os.path.join(self.folder, name))
        shutil.copyfile(survey.path, self.path_of_copy)
        self.sizes_at_first = sizes_in(self.folder)

    def is_overfilled(self, process: int) -> bool:
        sizes = sizes_in(self.folder) + sizes_of_deleted_files(process)
        return (
            sum(sizes) - sum(self.sizes_at_first) > MAX_MIB_WRITTEN << 20
            or len(sizes) - len(self.sizes_at_first) > MAX_FILES_WRITTEN
        )

    def remove(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)


def named_data(survey: Survey) -> list[Path]:
    """Lists the files in the student's folder that the source names, or whose folder it names."""
    folder, found = Path(survey.folder).resolve(), []
    for text in sorted({text for _, text in survey.strings()}):
        with contextlib.suppress(OSError, ValueError):  # Most strings are no path at all.
            if (folder / text).exists() and folder in (named := (folder / text).resolve()).parents:
                for file in [named, *itertools.islice(named.rglob("*"), MAX_FILES_OF_DATA)]:
                    is_plain = file.is_file() and not file.is_symlink()
                    if is_plain and file.stat().st_size <= MAX_BYTES_OF_DATA:
                        found.append(file.relative_to(folder))
    return found[:MAX_FILES_OF_DATA]


def sizes_in(folder: str) -> list[int]:
    sizes = []
    with contextlib.suppress(OSError, RecursionError):  # The code may be changing it meanwhile.
        for inner, folders, files in os.walk(folder):
            sizes += [os.lstat(os.path.join(inner, name)).st_size for name in folders + files]
    return sizes


def sizes_of_deleted_files(process: int) -> list[int]:
    """Measures the files that a process on Linux holds open, and that no folder shows."""
    sizes = []
    with contextlib.suppress(OSError):
        for link in os.listdir(f"/proc/{process}/fd"):
            facts = os.stat(f"/proc/{process}/fd/{link}")
            if facts.st_nlink == 0:
                sizes.append(facts.st_size)
    return sizes


@functools.cache
def python_folders() -> list[str]:
    """Lists all that this Python has to read in order to run."""
    folders = [*SYSTEM, sys.executable, sys.prefix, sys.base_prefix]
    # The driver does not get PYTHONPATH, so it has no need of the folders that came from there.
    folders += set(sys.path).difference(os.getenv("PYTHONPATH", "").split(os.pathsep))
    folders += [os.getenv("SYSTEMROOT", ""), *os.getenv("LD_LIBRARY_PATH", "").split(":")]
    # Python's loader and C libraries may lie anywhere. Those that it loads later lie beside them.
    with contextlib.suppress(OSError), open("/proc/self/maps", errors="replace") as maps:
        for file in {line[line.index("/") :].strip() for line in maps if "/" in line}:
            folder = os.path.dirname(file)
            folders.append(folder if os.path.basename(folder).startswith("lib") else file)
    return sorted(
        {folder for folder in folders if os.path.isabs(folder) and os.path.exists(folder)}
    )
