"""Records a release. In tests/: python -m promises.record PROGRAM"""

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
        (folder / f"{topic}.jsonl").write_text("".join(f"{json.dumps(r)}\n" for r in records))


if __name__ == "__main__":
    record(str(Path(sys.argv[1]).resolve()))
