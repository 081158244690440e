"""Stops code that uses files outside its folders, opens a socket or starts a process.

It uses Python's audit hooks, which code can get round. So it stops accidents, and not attacks.
"""

from __future__ import annotations

import errno
import os
import sys
from typing import Any, NoReturn

# For each event that changes a file, how many of its first arguments are paths.
CHANGES = {"os.rename": 2, "os.link": 2, "os.symlink": 2, "sqlite3.connect": 1, "shutil.rmtree": 1}
CHANGES |= {f"os.{it}": 1 for it in "remove rmdir mkdir truncate chmod chown utime".split()}
READS = {"open", "os.listdir", "os.scandir"}
FORBIDDEN = {f"os.{it}" for it in "system exec spawn posix_spawn fork forkpty kill killpg".split()}
FORBIDDEN |= {"os.startfile", "subprocess.Popen", "_winapi.CreateProcess", "socket.__new__"}
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND


def refuse_socket_or_process(*_: object) -> NoReturn:
    raise PermissionError(errno.EPERM, "an engine may not use sockets or other programs")


def guard(readable_folders: list[str]) -> None:
    """Lets code write only in the working folder, and read only there and in `readable_folders`."""

    def real(path: str) -> str:
        """Resolves a path, and ends it with a separator so that `/ab` does not start with `/a`."""
        return os.path.join(os.path.normcase(os.path.realpath(path)), "")

    def require(path: Any, folders: tuple[str, ...], refusal: str) -> None:
        is_descriptor = isinstance(path, int)
        if not is_descriptor and not real(os.fsdecode(path or ".")).startswith(folders):
            raise PermissionError(errno.EACCES, refusal, path)

    writable = (real(os.getcwd()), real(os.devnull))
    readable = (*writable, *map(real, readable_folders))

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event in FORBIDDEN:
            refuse_socket_or_process()
        if event == "sqlite3.connect" and str(arguments[0]).startswith("file:"):
            raise PermissionError(errno.EACCES, "name a database by its path", arguments[0])
        # Opening a folder counts as writing, since its descriptor lets code change the files in it.
        is_writing = event == "open" and (arguments[2] & WRITING or os.path.isdir(arguments[0]))
        count_of_changed_paths = 1 if is_writing else CHANGES.get(event, 0)
        for path in arguments[:count_of_changed_paths]:
            require(path, writable, "an engine may write only in its working folder")
        if event in READS:
            require(arguments[0], readable, "an engine may read only in its own folder")

    if sys.platform != "win32":
        import _posixsubprocess

        # `multiprocessing` starts its processes through this function, which no hook hears of.
        vars(_posixsubprocess)["fork_exec"] = refuse_socket_or_process
    sys.addaudithook(hook)
