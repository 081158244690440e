"""Prints where this Python is, and all that it has to read in order to run."""

import sys

del sys.path[0]  # Nothing in the working folder may stand in for the modules below.

import json  # noqa: E402
import os  # noqa: E402

assert sys.version_info >= (3, 9)

folders = [sys.executable, sys.prefix, sys.base_prefix, *sys.path]
folders += filter(os.path.isabs, os.environ.get("LD_LIBRARY_PATH", "").split(":"))
if os.path.exists("/proc/self/maps"):
    # Its loader and its C libraries may lie anywhere, with those that it loads later beside them.
    with open("/proc/self/maps", errors="replace") as maps:
        mapped = {line[line.index("/") :].strip() for line in maps if "/" in line}
    for file in mapped:
        folder = os.path.dirname(file)
        folders.append(folder if os.path.basename(folder).startswith("lib") else file)
print(json.dumps({"executable": sys.executable, "folders": folders}))
