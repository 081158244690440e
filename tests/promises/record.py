"""Records what is new in a release. In tests/: python -m promises.record PROGRAM"""

import json
import sys
from pathlib import Path

from . import observe
from .cases import cases


def record(program):
    release = observe.run(program, ["--version"]).stdout.split()[1]
    folder = Path(__file__).with_name(release)
    folder.mkdir()  # Fails if it exists: a release is recorded once.
    for topic, questions in cases(program).items():
        watch = getattr(observe, topic)
        records = [{"given": given, "seen": watch(program, **given)} for given in questions]
        earlier = folder.parent.glob(f"*/{topic}.jsonl")
        known = {line for file in earlier for line in file.read_text().splitlines()}
        if new := [line for line in map(json.dumps, records) if line not in known]:
            (folder / f"{topic}.jsonl").write_text("".join(f"{line}\n" for line in new))


if __name__ == "__main__":
    record(str(Path(sys.argv[1]).resolve()))
