name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A bundle needs the glibc that it was built with, so Linux is the oldest that Qt supports.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Lint, test, package and test the packages
        if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" bash .ci/run

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --no-progress --yes
      - name: Test, package and test the packages
        if: runner.os != 'Linux'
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
            dist/*.deb
            dist/*.tar.gz
            dist/*.whl
            dist/*.exe
            dist/*.zip
