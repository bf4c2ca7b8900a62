"""The `canfield-qt` command."""

import sys
from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if argv is None else list(argv)
    # Everything is imported late: the worker must load no Qt, and Qt itself may be unable to load.
    if arguments == ["--worker"]:
        from canfield_qt.solver import worker

        return worker.main()
    from canfield_qt import launch

    return launch.main(arguments)


if __name__ == "__main__":
    sys.exit(main())
