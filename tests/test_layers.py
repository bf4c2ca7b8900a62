import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "canfield_qt"
# Each layer imports only from those before it.
LAYERS = ["engine", "solver", "storage", "model", "wording"]
LAYERS += ["look", "output", "input", "table", "window"]
WITHOUT_QT, WITHOUT_WIDGETS = LAYERS[:3], LAYERS[3:5]


# Only here may a function import. The bundle's build imports all that they name.
LOADS_LATE = {
    "__main__": "the solver's process loads no Qt",
    "launch": "Qt may be unable to load",
    "preflight": "Qt may be unable to load",
    "failures": "most runs log nothing",
    "engine.scanning": "most files are plain and right",
    "model.dealer": "the search, when no deal is ready",
    "look.appearance": "D-Bus, on a Linux desktop",
    "look.theme": "most themes are right",
    "output.own_voice": "the system's speech",
    "output.reader_watch": "D-Bus, for a screen reader",
    "output.sound": "the audio library",
    "window.actions.openers": "dialogs, panels and aids",
    "window.files.game_files": "the file dialog",
}


def name_of(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)


MODULES = {name_of(path): path for path in PACKAGE.rglob("*.py")}


def imports(path):
    """Every module that is imported anywhere in a file, late and type-only imports included."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = [f"{node.module}.{alias.name}" for alias in node.names]
            yield from (name if name in MODULES else node.module for name in names)


def imported_by(layer):
    return {name for path in (PACKAGE / layer).rglob("*.py") for name in imports(path)}


def test_every_package_is_a_layer():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_what_lies_under_it(layer):
    used = {name.split(".")[1] for name in imported_by(layer) if name.startswith("canfield_qt.")}
    paths = set() if layer in WITHOUT_QT else {"paths"}
    assert used <= {*LAYERS[: LAYERS.index(layer) + 1], *paths}


@pytest.mark.parametrize("layer", WITHOUT_QT + WITHOUT_WIDGETS)
def test_the_lower_layers_need_no_qt_or_no_widgets(layer):
    own = {*sys.stdlib_module_names, "canfield_qt"}
    foreign = {name for name in imported_by(layer) if name.partition(".")[0] not in own}
    if layer in WITHOUT_QT:
        assert foreign <= ({"charset_normalizer"} if layer == "engine" else set())
    else:
        assert foreign <= {"PySide6", "PySide6.QtCore"}


def test_there_is_no_circle_of_imports():
    graph = {name: set(imports(path)) & MODULES.keys() for name, path in MODULES.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)


def test_functions_import_only_in_the_named_places():
    def loads_late(path):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        inner = (n for node in nodes if isinstance(node, ast.FunctionDef) for n in ast.walk(node))
        return any(isinstance(node, ast.Import | ast.ImportFrom) for node in inner)

    places = {name.partition(".")[2] for name, path in MODULES.items() if loads_late(path)}
    assert places == set(LOADS_LATE)


def test_each_name_of_a_type_has_one_meaning():
    homes = {}
    for module, path in MODULES.items():
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            names = [node.name] if isinstance(node, ast.ClassDef) else []
            names += [each.id for each in getattr(node, "targets", ()) if hasattr(each, "id")]
            for name in names:
                if name[0].isupper() and not name.isupper():
                    homes.setdefault(name, []).append(module)
    assert {name: modules for name, modules in homes.items() if modules[1:]} == {}


def test_no_source_file_is_longer_than_400_lines():
    assert [name for name, path in MODULES.items() if path.read_bytes().count(b"\n") > 400] == []


def test_what_the_first_paint_does_not_need_is_loaded_later():
    program = "import sys, canfield_qt.launch, canfield_qt.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=PACKAGE.parent, text=True)
    late = ["window.dialogs", "window.records", "window.settings", "window.panels.side_panel"]
    late += ["window.switches.switch_play", "window.voice.narrator", "input.pad"]
    late += ["window.widgets.card_sketch"]
    late = [f"canfield_qt.{name}" for name in [*late, "solver.search"]]
    late += ["canfield_qt.output.ssip", "PySide6.QtDBus", "miniaudio", "charset_normalizer"]
    assert set(loaded.split()) & {*late, "logging.handlers"} == set()


def test_nothing_but_local_sockets_can_reach_a_network():
    networking = {"socket", "http", "urllib", "ssl", "PySide6.QtNetwork"}
    users = {
        path.name
        for path in MODULES.values()
        if any(name in networking or name.partition(".")[0] in networking for name in imports(path))
    }
    assert users <= {"instance.py", "preflight.py", "ssip.py"}


def test_only_the_calendar_reads_the_date():
    sources = PACKAGE.rglob("*.py")
    readers = [each.name for each in sources if "date.today()" in each.read_text("utf-8")]
    assert readers == ["calendar.py"]


def test_only_the_table_of_actions_sees_all_the_parts():
    parts = "canfield_qt.window.actions.parts"
    users = {name for name, path in MODULES.items() if parts in imports(path)}
    assert {name for name in users if ".actions." not in name} == {"canfield_qt.window.main_window"}
