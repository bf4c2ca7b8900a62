"""The manual's links, and the code's references to it, lead somewhere."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_every_link_resolves_and_every_page_and_picture_is_linked():
    linked, broken = set(), []
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]:
        for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = (page.parent / path).resolve() if path else page
            linked.add(target)
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((page.name, path, anchor))
    assert broken == []
    assert {file.resolve() for file in ROOT.glob("docs/**/*.*")} <= linked


def test_every_page_that_the_code_names_exists():
    folders = ("canfield_qt", "packaging", "benchmarks")
    files = [file for folder in folders for file in (ROOT / folder).rglob("*.py")]
    named = {page for f in files for page in re.findall(r"docs/[\w/-]+\.md", f.read_text("utf-8"))}
    assert named
    assert [page for page in named if not (ROOT / page).exists()] == []
