"""Imports each module that standard input names, to show that the bundle lacks nothing."""

import importlib
import sys

from canfield_qt.input.pad.sdl import Joysticks

names = sys.stdin.read().split()
for name in names:
    importlib.import_module(name)
# The game would play on without a word if SDL were missing. It is left open, as Wine's XInput
# crashes if it is unloaded while its thread is starting.
Joysticks()
print(f"The bundle imports all {len(names)} modules.")
