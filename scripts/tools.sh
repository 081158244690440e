# shellcheck shell=bash
# Sourced from the repository's root. What every script that installs tools begins with.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/tictactoe-ci
export PATH="$tools/venv/bin:$PATH"

apt_install() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  local root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || root=(sudo "${root[@]}")
  "${root[@]}" apt-get update -qq
  "${root[@]}" apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

apt_install esbuild openssl python3-venv

# The system's Python, since Tkinter and the AT-SPI bindings come with it.
[ -x "$tools/venv/bin/pip" ] || /usr/bin/python3 -m venv --system-site-packages "$tools/venv"
