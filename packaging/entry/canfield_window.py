"""canfield-qt in the bundle."""

import os
import sys

from canfield_qt.__main__ import main

if sys.platform == "linux":
    # The speech server that the game starts outlives it, and must not load the bundle's libraries.
    del os.environ["LD_LIBRARY_PATH"]
    if players_own := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = players_own
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # So the solver's process finds them anew.

sys.exit(main())
