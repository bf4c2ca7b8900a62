"""canfield-qt in the bundle."""

import sys

from canfield_qt.__main__ import main

sys.exit(main())
