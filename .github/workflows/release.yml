# Tests every push on the three systems, and releases a tag such as v1.4.0.
name: Test and release

on: [push, pull_request]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update --no-self-update stable
      - run: cargo test --locked

  package:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    strategy:
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup update --no-self-update stable
      - run: scripts/release
      - uses: actions/upload-artifact@v7
        with:
          name: packages-${{ matrix.os }}
          path: target/dist/
          overwrite: true

  publish:
    needs: package
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      contents: write
      id-token: write
      pages: write
    env:
      # A run keeps the artifacts of its earlier attempts, and Pages refuses two of one name.
      SITE_ARTIFACT: site-${{ github.run_attempt }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with:
          pattern: packages-*
          path: target/dist/
          merge-multiple: true
      - run: scripts/publish "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v5
        with:
          name: ${{ env.SITE_ARTIFACT }}
          path: target/pages/
      - uses: actions/deploy-pages@v5
        with:
          artifact_name: ${{ env.SITE_ARTIFACT }}
