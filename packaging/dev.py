"""Play, test or package Canfield from a checkout. Sets up .venv first if need be.

python3 packaging/dev.py run [ARGUMENTS]    play
python3 packaging/dev.py test [ARGUMENTS]   run pytest, on every core
python3 packaging/dev.py tour [PROGRAM]     drive the checkout, bundle, deb, wheel, git or windows
python3 packaging/dev.py lint               run ruff and mypy
python3 packaging/dev.py strings [CODE]     refresh the translations, or start a language
python3 packaging/dev.py package            build the packages into dist/
"""

# Older Pythons must be able to read this file, to be told that they are too old.
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHONS = [(3, minor) for minor in range(11, 16)]  # As in pyproject.toml.


def call(*command: object) -> int:
    return subprocess.call([str(part) for part in command], cwd=ROOT)


def run(python: Path, arguments: "list[str]") -> int:
    # Stays in the caller's folder, where a game file may have been named.
    command = [str(python), "-m", "canfield_qt", *arguments]
    if os.name == "posix":
        os.execv(python, command)
    return subprocess.call(command)


def test(python: Path, arguments: "list[str]") -> int:
    # The tests start hundreds of processes, and each would compile the game again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    return call(python, "-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *arguments)


def tour(python: Path, arguments: "list[str]") -> int:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    is_named = arguments and not arguments[0].startswith("-")
    program, *arguments = arguments if is_named else ["checkout", *arguments]
    if program == "windows":
        os.environ["PYTHON"] = str(python)
        return call(ROOT / "packaging" / "wine" / "wine.sh", "tour", *arguments)
    options = ("-m", "tour", "tests/tour", f"--program={program}")
    return call(python, "-m", "pytest", *options, *arguments)


def lint(python: Path, _arguments: "list[str]") -> int:
    checks = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy", "--strict"]]
    failures = [check for check in checks if call(python, "-m", *check)]
    return 1 if failures else 0


def strings(python: Path, codes: "list[str]") -> int:
    folder = ROOT / "translations"
    for code in codes:
        if not re.fullmatch(r"[a-z]{2,3}(_[A-Z][a-z]{3})?(_[A-Z]{2})?", code):
            sys.exit(f"{code} is not a language code such as it or pt_PT.")
    codes = codes or sorted(path.stem.partition("_")[2] for path in folder.glob("canfield_*.ts"))
    folder.mkdir(exist_ok=True)
    for code in codes:
        options = ["-extensions", "py", "-no-obsolete", "-locations", "none"]
        options += ["-source-language", "en", "-target-language", code]
        if code == "en":
            options.append("-pluralonly")
        target = f"translations/canfield_{code}.ts"
        if call(python.with_name("pyside6-lupdate"), *options, "canfield_qt", "-ts", target):
            return 1
    return 0


def package(python: Path, _arguments: "list[str]") -> int:
    return call(python, ROOT / "packaging" / "make_packages.py")


def main() -> int:
    commands = {each.__name__: each for each in (run, test, tour, lint, strings, package)}
    name, arguments = "".join(sys.argv[1:2]), sys.argv[2:]
    if name not in commands or (arguments and name in ("lint", "package")):
        print(__doc__)
        return 0 if name in ("-h", "--help") else 2
    if sys.version_info[:2] not in PYTHONS:
        for major, minor in PYTHONS:
            other = shutil.which(f"python{major}.{minor}")
            if other and call(other, "-c", "") == 0:
                return subprocess.call([other, *sys.argv])
        sys.exit(f"Canfield needs Python 3.11 to 3.15, and this is {sys.version.split()[0]}.")

    sys.path.append(str(ROOT))
    import dev_environment

    python = dev_environment.prepare(ROOT, tools=name != "run", packaging=name == "package")
    return commands[name](python, arguments)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
