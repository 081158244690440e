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
    "1.1.0": "606904654d893b6e432bbb03ca617a881729dce41e00cc57c28e02227c887b26",
    "1.2.0": "3ea0a206b9fcf36464579f6b5bd4aac7aa5f3fbe8ba37b9990243f6ee95cdc38",
    "1.3.0": "caa370f763cd4f187a312ea268ae0e7b06b9351d9fada778f49565e0bfb55452",
    "1.4.0": "cc432ef68dde191fbed674cbfcf44f693aac41780d1c0f7dda75eba6ea0c6b33",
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
