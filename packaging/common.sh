# shellcheck shell=bash disable=SC2034 # The scripts that source this use its variables.
# Sourced by each scripts/package-*, from the repository's root.
set -euo pipefail

version=$(scripts/locked-version tictactoe)
dist=$PWD/target/dist
built=${CARGO_TARGET_DIR:-target}
mkdir -p "$dist"

needs() {
  for tool; do
    command -v "$tool" >/dev/null && continue
    echo "$0: $tool is needed. docs/building.md says where each tool comes from." >&2
    exit 1
  done
}

# Makes an empty folder for a package's files, and names it in `stage`.
stage() {
  stage=$PWD/target/staging/$1
  rm -rf "$stage"
  mkdir -p "$stage"
}

# Writes the icons, the menu entry, the manual pages and the completions to `assets`. With no
# `--package`, cargo picks the features that `cargo test` does, and so has nothing more to build.
assets=$PWD/target/staging/assets
make_assets() {
  [ -n "${ASSETS_ARE_MADE:-}" ] || cargo run --quiet --locked --example assets "$assets"
}

# Prints the licences of a crate and of all that is built into it, for a target.
licences() {
  python3 packaging/licences.py "$1" "$2"
}
