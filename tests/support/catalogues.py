"""Reads the translation catalogues."""

import string
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import PySide6

ROOT = Path(__file__).parents[2]
CODES = sorted(path.stem.partition("_")[2] for path in (ROOT / "translations").glob("*.ts"))
# Outside braille, these placeholders are always names of cards, which have forms.
CARD_FIELDS = {"card", "cards", "first", "under", "next", "moved", "one", "another"}


class Key(NamedTuple):
    context: str
    source: str
    comment: str


class Translation(NamedTuple):
    forms: list[str]
    finished: bool


def read(path):
    messages = {}
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            key = Key(
                context.findtext("name"),
                message.findtext("source"),
                message.findtext("comment", ""),
            )
            node = message.find("translation")
            forms = [form.text or "" for form in node.findall("numerusform") or [node]]
            messages[key] = Translation(forms, "type" not in node.attrib)
    return messages


def catalogue(code):
    return read(ROOT / "translations" / f"canfield_{code}.ts")


def translated(code):
    """The forms of each string that the language has so far."""
    return {key: forms for key, (forms, _) in catalogue(code).items() if all(forms)}


def plural_forms(code, folder):
    sample = folder / "sample.py"
    sample.write_text('translate("Sample", "%Ln", None, count)')
    ((forms, _),) = template(code, folder, sample).values()
    return len(forms)


def template(code, folder, source=ROOT / "canfield_qt"):
    """What the source code asks of a language today, with a blank for each plural form."""
    lupdate = Path(PySide6.__file__).parent / ("lupdate" + ".exe" * (sys.platform == "win32"))
    path = folder / f"{code}.ts"
    options = ["-silent", "-extensions", "py", "-target-language", code]
    options += ["-pluralonly"] * (code == "en")
    subprocess.run([lupdate, *options, source, "-ts", path], check=True)
    return read(path)


def fields(text):
    """The name and the form of each placeholder."""
    return [(name, form) for _, name, form, _ in string.Formatter().parse(text) if name is not None]
