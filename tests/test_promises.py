"""The program still does what each release was recorded doing. See docs/promises.md."""

import hashlib
import json

import pytest
from harness import ROOT
from promises import observe

RECORDS = ROOT / "tests/promises"
# Each release, and the digest of its records.
RELEASES = {
    "1.0.0": "7e75e359fd19a3c6d8ce4197032fb2ea74662a4eb7b2a8077702c5cb3252b7e6",
    "1.1.0": "db184f32d62c1bbc8adb1320a4f0ea94b5823b40082a56940178a9865099e514",
    "1.2.0": "4ef872e94313bdcc0214d23a9db2220c9651c231458f0251e9966ad4459688c9",
}


def record_files(release):
    return sorted((RECORDS / release).glob("*.jsonl"))


def records():
    """A line that several releases have alike is replayed once."""
    found = {}
    for release in RELEASES:
        for file in record_files(release):
            for number, line in enumerate(file.read_text().splitlines(), start=1):
                found.setdefault((file.stem, line), f"{release}-{file.stem}-{number}")
    for (topic, line), name in found.items():
        yield pytest.param(topic, json.loads(line), id=name)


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
