"""Stops code that writes outside its folders, opens a socket or starts a process.

It uses Python's audit hooks, which code can get round. So it stops accidents, and not attacks.
"""

from __future__ import annotations

import errno
import os
import sys
from typing import Any

# For each event that changes a file, how many of its first arguments are paths.
CHANGES = {"os.rename": 2, "os.link": 2, "os.symlink": 2, "sqlite3.connect": 1, "shutil.rmtree": 1}
CHANGES |= {f"os.{it}": 1 for it in "remove rmdir mkdir truncate chmod chown utime".split()}
FORBIDDEN = {f"os.{it}" for it in "system exec spawn posix_spawn fork forkpty kill".split()}
FORBIDDEN |= {"os.startfile", "subprocess.Popen", "_winapi.CreateProcess", "socket.__new__"}
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND


def guard(student_folder: str) -> None:
    """Only the student's folder and the working folder stay writable. It cannot be undone."""

    def real(path: str) -> str:
        return os.path.join(os.path.normcase(os.path.realpath(path)), "")

    writable = (real(student_folder), real(os.getcwd()), real(os.devnull))

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event in FORBIDDEN:
            raise PermissionError(errno.EPERM, "an engine may not use sockets or other programs")
        is_writing = event == "open" and arguments[2] & WRITING
        for path in arguments[: 1 if is_writing else CHANGES.get(event, 0)]:
            if not isinstance(path, int) and not real(os.fsdecode(path)).startswith(writable):
                raise PermissionError(errno.EACCES, "an engine may write only in its folder", path)

    sys.addaudithook(hook)
