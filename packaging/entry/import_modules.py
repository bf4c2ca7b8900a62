"""Imports each module that standard input names, to show that the bundle lacks nothing."""

import importlib
import sys

names = sys.stdin.read().split()
for name in names:
    importlib.import_module(name)
print(f"The bundle imports all {len(names)} modules.")
