"""The program still does what each release was recorded doing. See docs/promises.md."""

import hashlib
import json

import pytest
from harness import ROOT
from promises import observe

RECORDS = ROOT / "tests/promises"
# Each release, and the digest of its records.
RELEASES = {
    "1.0.0": "fd6339942087737cf1d8fcfe636e692d2ff049253b43a6ef3ce9c2102a941d1b",
    "1.1.0": "25f913c22dde4a7c59b3fa5ae49a8e2b0eca5597da84c3dd464c15787d5d5772",
    "1.2.0": "4fb503d1d1c2c99111512d003c5d945b0a5ec9e660532f8d01339139687a77f4",
    "1.3.0": "7c63fc46762e14bed89d18868dc4d0471882d1781fdafc1a8706ac0b77da90d7",
}


def record_files(release):
    return sorted((RECORDS / release).glob("*.jsonl"))


def records():
    for release in RELEASES:
        for file in record_files(release):
            for number, line in enumerate(file.read_text().splitlines(), start=1):
                name = f"{release}-{file.stem}-{number}"
                yield pytest.param(file.stem, json.loads(line), id=name)


def without_additions(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        if "columns" in then:  # A sheet may gain columns at its end.
            now = now | {"columns": now["columns"][: len(then["columns"])]}
        return {key: without_additions(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


def without_new_files(now, then):
    if isinstance(then, dict) and "files" in then:
        return now | {"files": [name for name in now["files"] if name in then["files"]]}
    return now


@pytest.mark.parametrize(("topic", "record"), list(records()))
def test_the_program_does_what_the_release_did(program, topic, record):
    now = getattr(observe, topic)(program, **record["given"])
    now = without_new_files(now, record["seen"])
    assert without_additions(now, record["seen"]) == record["seen"], record["given"]


@pytest.mark.parametrize("release", RELEASES)
def test_the_records_are_as_the_release_made_them(release):
    text = "".join(file.read_text() for file in record_files(release))
    assert hashlib.sha256(text.encode()).hexdigest() == RELEASES[release]
