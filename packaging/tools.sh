# shellcheck shell=bash
# Sourced from the repository's root. Installs what scripts/package needs on Debian or Ubuntu, other
# than Rust's targets, and puts it on the PATH.

. scripts/tools.sh

apt_install gcc-mingw-w64-x86-64-win32 icoutils zip
pip install --quiet --disable-pip-version-check -r packaging/requirements.txt
