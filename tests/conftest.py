"""These tests drive the built products from outside. `.ci/run` installs and builds what they need."""

import os
from pathlib import Path

import pytest
from desktop import Desktop

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def program():
    path = Path(os.environ.get("TICTACTOE", ROOT / "target/release/tictactoe")).resolve()
    assert path.exists(), "build the program first: cargo build --release"
    return str(path)


@pytest.fixture(scope="session")
def desktop():
    with Desktop() as desktop:
        yield desktop
