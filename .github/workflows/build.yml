name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  PYTHONUTF8: "1"

jobs:
  linux:
    runs-on: ubuntu-latest
    container:
      # A bundle needs the glibc that it was built with, so this is the oldest system supported.
      image: debian:12
      options: --init # The tests end many processes, and something must reap them.
    timeout-minutes: 45
    steps:
      - name: Install what the checkout needs
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends git ca-certificates
          git config --system --add safe.directory '*'
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
          generate-run-shell: false
      - name: Lint, test, package and test the packages
        run: bash .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: canfield-qt-Linux
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.whl

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --no-progress --yes
      - name: Test, package and test the packages
        shell: bash
        run: |
          python packaging/dev.py test
          python packaging/dev.py package
          python packaging/dev.py test -m package tests/packaging
      - uses: actions/upload-artifact@v4
        with:
          name: canfield-qt-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.zip
