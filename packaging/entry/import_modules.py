"""Imports each module that standard input names, to show that the bundle lacks nothing."""

import importlib
import sys

from canfield_qt.input.pad.sdl import Joysticks

names = sys.stdin.read().split()
for name in names:
    importlib.import_module(name)
Joysticks().close()  # The game would play on without a word if SDL were missing.
print(f"The bundle imports all {len(names)} modules.")
