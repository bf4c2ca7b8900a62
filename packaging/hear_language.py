"""Print what a language's players hear, for its translator to check.

python packaging/hear_language.py CODE messages [--deal N] [--draw 1|3] [--verbosity V]
    The assembled messages of a game, each with its spoken form where that differs.
python packaging/hear_language.py CODE phonemes [--voice NAME]
    How espeak-ng reads every card name, pile name and count.
"""

import argparse
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from PySide6.QtCore import QCoreApplication

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT))

from canfield_qt.engine.assists import Assists  # noqa: E402
from canfield_qt.engine.cards import DECK, RANKS  # noqa: E402
from canfield_qt.engine.chances import all_up, draws_to_playable, left_twin  # noqa: E402
from canfield_qt.engine.game import Game  # noqa: E402
from canfield_qt.engine.position import Pile  # noqa: E402
from canfield_qt.engine.rules import DRAW, legal_moves  # noqa: E402
from canfield_qt.model.hand import Place  # noqa: E402
from canfield_qt.wording import language, moves, piles  # noqa: E402
from canfield_qt.wording.names import card_name, rank_name  # noqa: E402
from canfield_qt.wording.pronunciation import spoken  # noqa: E402
from canfield_qt.wording.style import Style, Verbosity  # noqa: E402

TURNS = 80
COUNTS = (1, 2, 3, 5, 11, 12, 21, 22, 31, 52)  # Between them they meet every language's rules.
VOICES = {"zh_CN": "cmn-latn-pinyin", "zh_TW": "cmn-latn-pinyin"}


def messages(deal: int, draw: int, style: Style) -> Iterator[str]:
    """A game in which the first move that gains anything is played, undone and played again."""
    game = Game.dealt(deal, draw)
    game.settle(Assists())
    while game.done < TURNS and not game.position.is_won:
        position = game.position
        first = next(move for move in legal_moves(position) if not left_twin(position, move))
        line = all_up(position) or (draws_to_playable(position) if first == DRAW else [first])
        yield moves.turn(game.play_all(line, Assists()), style)
        yield moves.undone(game.undo(), style)
        game.redo()
        if game.done % 10 == 1:
            yield from (piles.place_name(position, Place(pile)) for pile in Pile)


def names() -> Iterator[str]:
    for noun in (*map(card_name, DECK), *map(rank_name, range(RANKS))):
        yield from sorted(noun.spellings)
    game = Game.dealt(2, 3)
    for position in game.position, game.play(DRAW, Assists()).after:
        yield from (piles.place_name(position, Place(pile)) for pile in Pile)


def counts() -> Iterator[str]:
    """Each count that any sentence gives, with the word after it."""
    english = ElementTree.parse(ROOT / "translations" / "canfield_en.ts")
    for context in english.iter("context"):
        for entry in context.iter("message"):
            key = context.findtext("name", ""), entry.findtext("source", "")
            for count in COUNTS:
                text = QCoreApplication.translate(*key, entry.findtext("comment"), count)
                if text != key[1]:
                    yield from re.findall(rf"(?<!\d){count}(?!\d)\s?\w*", text)


def phonemes(text: str, voice: str) -> str:
    command = ["espeak-ng", "-q", "--ipa", "-v", voice, "--", text]
    said = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
    return " ".join(said.split())


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("code", choices=language.available())
    parser.add_argument("what", choices=["messages", "phonemes"])
    parser.add_argument("--deal", type=int, default=2)
    parser.add_argument("--draw", type=int, choices=[1, 3], default=1)
    parser.add_argument("--verbosity", choices=list(Verbosity), default="normal")
    parser.add_argument("--voice")
    options = parser.parse_args()

    _application, catalogue = QCoreApplication(), language.Language()
    catalogue.use(options.code)
    if options.what == "messages":
        style = Style(Verbosity(options.verbosity))
        for text in dict.fromkeys(messages(options.deal, options.draw, style)):
            print(text if spoken(text) == text else f"{text}\n    {spoken(text)}")
    else:
        voice = options.voice or VOICES.get(options.code, options.code.replace("_", "-"))
        for text in dict.fromkeys([*names(), *counts()]):
            print(text, spoken(text), phonemes(spoken(text), voice), sep="\t")


if __name__ == "__main__":
    main()
