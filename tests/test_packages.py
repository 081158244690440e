"""Each way to install, played away from the checkout."""

import gzip
import re
import shutil
import subprocess
import sys

import pytest
from harness import ROOT, built, until
from harness.browser import serve

APPLICATION_ID = "org.tictactoe.TicTacToe"


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The address of a repository of the tracked files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("repository")
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for name in subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Everything"]):
        subprocess.check_call(git + command)
    return folder.as_uri()


@pytest.fixture
def run(tmp_path):
    return lambda *command: subprocess.check_output(command, cwd=tmp_path, text=True)


@pytest.fixture
def play(desktop, tmp_path):
    def play(program):
        with desktop.window([program, "window", "--no-save"], cwd=tmp_path) as window:
            window.keys("1 4 2 5 3")
            until(window.title, "Tic-Tac-Toe — X wins")
            assert window.id in window.xdotool("search", "--class", f"^{APPLICATION_ID}$").split()

    return play


def test_the_debian_package(run, play, tmp_path):
    package, share = built("*.deb"), tmp_path / "usr/share"
    assert "Inst tictactoe" in run("apt-get", "install", "--simulate", "--reinstall", package)
    backend = (ROOT / "crates/tictactoe/src/window/backend.rs").read_text()
    loaded = set(re.findall(r'\.so\.\d", "(.+?)"', backend))
    assert set() < loaded < set(run("dpkg-deb", "--field", package, "Depends").strip().split(", "))

    run("lintian", "--allow-root", "--fail-on", "error", package)

    run("dpkg-deb", "--extract", package, ".")
    play(tmp_path / "usr/bin/tictactoe")
    entry = share / f"applications/{APPLICATION_ID}.desktop"
    assert run("desktop-file-validate", entry) == ""
    assert {f"Icon={APPLICATION_ID}", "Name[fr]=Morpion"} < set(entry.read_text().splitlines())
    assert (share / f"icons/hicolor/64x64/apps/{APPLICATION_ID}.png").exists()
    run("appstreamcli", "validate", "--no-net", share / f"metainfo/{APPLICATION_ID}.metainfo.xml")
    assert b"your own rights" in gzip.decompress(
        (share / "man/man1/tictactoe-check.1.gz").read_bytes()
    )
    assert "--opponent" in (share / "bash-completion/completions/tictactoe").read_text()
    licences = (share / "doc/tictactoe/LICENSES").read_text()
    assert all(name in licences for name in ["tiny-skia", "winit", "Inter Project", "Cantarell"])
    assert "accesskit_unix" in licences


def newest_glibc(file):
    return max(map(int, re.findall(rb"GLIBC_2\.(\d+)", file.read_bytes())))


def test_the_wheel_fits_an_old_linux_and_has_its_licences(tmp_path):
    shutil.unpack_archive(built("*manylinux_2_28*.whl"), tmp_path, "zip")
    assert newest_glibc(next(tmp_path.rglob("*.so"))) <= 28
    assert "pyo3" in next(tmp_path.glob("*.dist-info/licenses/LICENSES*")).read_text()


def test_the_tarball(play, tmp_path):
    shutil.unpack_archive(built("*.tar.gz"), tmp_path)
    [program] = tmp_path.glob("*/tictactoe")
    assert newest_glibc(program) <= 28
    play(program)


def test_cargo_install_from_git(run, play, repository, tmp_path):
    # With the dependencies that `cargo test` built. The other packages try the optimised build.
    install = ["cargo", "install", "-q", "--locked", "--debug", "--target-dir", ROOT / "target"]
    run(*install, "--git", repository, "--root", ".", "tictactoe")
    play(tmp_path / "bin/tictactoe")


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_pip_install(run, repository, source, monkeypatch):
    """From git, pip makes a clone and installs that folder."""
    # With the macros that the wheel's build left there.
    monkeypatch.setenv("CARGO_TARGET_DIR", str(ROOT / "target"))
    what = {"wheel": built("*-cp310-abi3-*.whl"), "git": f"git+{repository}"}
    run(sys.executable, "-m", "venv", "venv")
    run("venv/bin/pip", "install", "--quiet", what[source])
    game = "[move(s) for s in 'North West Center East South'.split()]; print(check_status())"
    assert run("venv/bin/python", "-c", f"from ttt_logic import *; {game}") == "('X', 'Win_N_S')\n"


def test_the_zipped_site(visit, tmp_path):
    shutil.unpack_archive(built("*-web.zip"), tmp_path)
    with serve(tmp_path, next(tmp_path.glob("*-web"))) as server:
        page = visit(server.url)
        page.click("1 4 2 5 3")
        assert page.text("status") == "X wins"
        page.tab.close()
