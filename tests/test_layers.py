import ast
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "canfield_qt"
QT_CORE = {"PySide6", "PySide6.QtCore"}
# What each layer may import, besides itself and the standard library.
ALLOWED = {
    "engine": {"charset_normalizer"},
    "solver": {"engine"},
    "storage": {"engine"},
    "model": {"engine", "solver", "storage", *QT_CORE},
    "wording": {"engine", "solver", "storage", "model", "paths", *QT_CORE},
    "table": {"engine", "model", "wording", "paths", *QT_CORE}
    | {f"PySide6.Qt{name}" for name in ("Gui", "Widgets", "Svg", "DBus")},
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


@pytest.mark.parametrize("layer", ALLOWED)
def test_a_layer_imports_only_what_lies_under_it(layer):
    used = {
        name.split(".")[1] if name.startswith("canfield_qt.") else name
        for path in (PACKAGE / layer).rglob("*.py")
        for name in imports(path)
        if name.partition(".")[0] not in sys.stdlib_module_names
    }
    assert used - {layer} <= ALLOWED[layer]


def test_nothing_but_the_local_channel_can_reach_a_network():
    networking = {"socket", "http", "urllib", "ssl", "PySide6.QtNetwork"}
    users = {
        path.name
        for path in PACKAGE.rglob("*.py")
        if any(name in networking or name.partition(".")[0] in networking for name in imports(path))
    }
    assert users <= {"instance.py", "preflight.py"}
