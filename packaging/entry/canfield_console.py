"""canfield-cli in the bundle."""

import sys

from canfield_qt.cli import main

sys.exit(main())
