"""Print what a language's players hear, for its translator to check.

python packaging/hear_language.py CODE messages [SECTION...]
    Assembled messages of every kind. [a→b] after one is what a synthesiser gets in place of a.
python packaging/hear_language.py CODE phonemes [--voice NAME]
    How espeak-ng reads every card name, pile name and count.
python packaging/hear_language.py ja kanji
    The words that still lack a reading in kana for eSpeak NG, each with a string that has it.
"""

import argparse
import io
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from pathlib import Path
from xml.etree import ElementTree

from PySide6.QtCore import QCoreApplication, QTranslator

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT))

from language_samples import BRAILLE, REPETITIVE, SECTIONS, pile_names, turns  # noqa: E402

from canfield_qt.engine.cards import DECK, RANKS  # noqa: E402
from canfield_qt.wording import language, moves  # noqa: E402
from canfield_qt.wording.names import card_name, rank_name  # noqa: E402
from canfield_qt.wording.pronunciation import spoken  # noqa: E402

COUNTS = (1, 2, 3, 5, 11, 12, 21, 22, 31, 52)  # Between them they meet every language's rules.
VOICES = {"zh_CN": "cmn-latn-pinyin", "zh_TW": "cmn-latn-pinyin"}
_WORD = re.compile(r"\d+|[^\W\d\u3000-\u9fff]+|.")


class Sieve(QTranslator):
    """Translates nothing, but notes the strings that each message is made of."""

    def __init__(self) -> None:
        super().__init__()
        self._asked: set[tuple[str, str]] = set()
        self._shown: set[tuple[str, str]] = set()

    def translate(
        self, context: str, source: str, _comment: str | None = None, _count: int = -1
    ) -> None:
        if context not in ("Card", "Rank", "Key", "QShortcut", "Pronunciation"):
            self._asked.add((context, source))

    def new_ones(self, messages: Iterable[str]) -> Iterator[str]:
        """Those with a string that no earlier one had."""
        self._asked.clear()
        for text in messages:
            if text and not self._asked <= self._shown:
                self._shown |= self._asked
                yield text
            self._asked.clear()


def with_spoken_form(text: str) -> str:
    written, said = _WORD.findall(text), _WORD.findall(spoken(text))
    changes = [
        f"{''.join(written[start:end])}→{''.join(said[begin:stop])}"
        for kind, start, end, begin, stop in SequenceMatcher(
            None, written, said, autojunk=False
        ).get_opcodes()
        if kind != "equal" and written[start:end] != ["+"]
    ]
    return f"{text}  [{', '.join(dict.fromkeys(changes))}]" if changes else text


def messages(sieve: Sieve, wanted: list[str]) -> Iterator[str]:
    for title, samples in SECTIONS.items():
        if wanted and title.split()[0].lower() not in wanted:
            continue
        yield f"# {title}"
        if title == "Braille":
            yield from sieve.new_ones(samples())
            lengths = [len(moves.turn(turn, BRAILLE)) for turn in turns()[::2]]
            share = sum(length <= 40 for length in lengths) / len(lengths)
            yield f"({share:.1%} of {len(lengths)} messages fit 40 characters; 95% should)"
        else:
            texts = sieve.new_ones(samples()) if title in REPETITIVE else samples()
            yield from map(with_spoken_form, filter(None, dict.fromkeys(texts)))


def names(sieve: Sieve) -> Iterator[str]:
    """Every card and rank, with the other forms of the first suit."""
    for card in DECK:
        name = card_name(card)
        others = sorted(name.spellings - {str(name)}) if card < RANKS else []
        yield ", ".join([str(name), *others])
    yield ", ".join(str(rank_name(rank)) for rank in range(RANKS))
    yield from sieve.new_ones(pile_names())


def counts() -> Iterator[str]:
    """The counts that each sentence can give, each with the word after it."""
    english = ElementTree.parse(ROOT / "translations" / "canfield_en.ts")
    for context in english.iter("context"):
        if (name := context.findtext("name", "")) == "Braille":
            continue
        for entry in context.iter("message"):
            key = name, entry.findtext("source", ""), entry.findtext("comment")
            found = (
                re.search(
                    rf"(?<!\d){count}(?!\d)\s?([\u3000-\u9fff]{{1,2}}|\w*)",
                    QCoreApplication.translate(*key, count),
                )
                for count in COUNTS
            )
            yield ", ".join(each[0] for each in found if each)


def unread_kanji(code: str) -> dict[str, str]:
    """Each run of kanji that would reach eSpeak NG, with the first string that has it."""
    found: dict[str, str] = {}
    for context in ElementTree.parse(ROOT / "translations" / f"canfield_{code}.ts").iter("context"):
        if context.findtext("name") != "Pronunciation":
            for entry in context.iter("translation"):
                text = " ".join("".join(entry.itertext()).split())
                for word in re.findall(r"[\u3005\u4e00-\u9fff]+", spoken(text, by_espeak=True)):
                    found.setdefault(word, text)
    return found


def phonemes(text: str, voice: str) -> str:
    command = ["espeak-ng", "-q", "--ipa", "-v", voice, "--", text]
    said = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
    return ", ".join(line.strip() for line in said.splitlines() if line.strip())


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("code", choices=language.available())
    parser.add_argument("what", choices=["messages", "phonemes", "kanji"])
    parser.add_argument("sections", nargs="*", type=str.lower)
    parser.add_argument("--voice")
    options = parser.parse_args()
    known = [title.split()[0].lower() for title in SECTIONS]
    if set(options.sections) - set(known):
        parser.error(f"the sections are: {', '.join(known)}")
    if options.what == "phonemes" and not shutil.which("espeak-ng"):
        parser.error("phonemes needs espeak-ng")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")

    application, catalogue, sieve = QCoreApplication(), language.Language(), Sieve()
    catalogue.use(options.code)
    application.installTranslator(sieve)
    if options.what == "messages":
        for line in messages(sieve, options.sections):
            print(line)
    elif options.what == "kanji":
        for word, text in unread_kanji(options.code).items():
            print(word, text, sep="\t")
    else:
        voice = options.voice or VOICES.get(options.code, options.code.replace("_", "-"))
        for text in filter(None, dict.fromkeys([*names(sieve), *counts()])):
            print(with_spoken_form(text), phonemes(spoken(text, by_espeak=True), voice), sep="\t")
    application.removeTranslator(sieve)


if __name__ == "__main__":
    main()
