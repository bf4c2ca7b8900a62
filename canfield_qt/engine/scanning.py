"""From the bytes of a game file, as people save and type it, to keys, cards and moves."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from canfield_qt.engine.cards import DECK, RANK_LETTERS, SUIT_LETTERS, Card
from canfield_qt.engine.position import COLUMNS
from canfield_qt.engine.problems import NotationError, Problem
from canfield_qt.engine.rules import DRAW, Move

COLUMN_KEYS = tuple(f"Column {column.number}" for column in COLUMNS)
PILE_KEYS = ("Foundations", "Reserve", *COLUMN_KEYS, "Waste", "Stock")
_KEYS = {
    key.replace(" ", "").casefold(): key
    for key in ("Draw", "Deal", "Base", *PILE_KEYS, "Moves", "Status")
}
_CARDS = {str(card): card for card in DECK}
_MOVES = {
    str(move): move for move in (Move(card, to) for card in DECK for to in (None, *COLUMNS))
} | {"DRAW": DRAW}

# UTF-32 first, as its little-endian mark begins with that of UTF-16.
_ENCODINGS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff\x1a]")
_LOOKALIKES = str.maketrans("♣♦♥♠♧♢♡♤‐‑‒–—−", SUIT_LETTERS * 2 + "------")
_RANK = f"(?:10|[{RANK_LETTERS}])"
_TOKEN = re.compile(
    rf"{_RANK} ?[{SUIT_LETTERS}](?: ?- ?[F1-4])?(?![^ ,;])|[^ ,;]+", flags=re.IGNORECASE
)


class Entry(NamedTuple):
    """What one line gives for a key."""

    line: int
    text: str


def decode(data: bytes) -> str:
    for marks, encoding in _ENCODINGS:
        if data.startswith(marks):
            return data.decode(encoding, "replace")
    # Without a mark, UTF-16 shows in the zero half of every Latin letter.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 4 and min(even, odd) < len(data) / 16:
        return data.decode("utf-16-le" if odd > even else "utf-16-be", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def entries(text: str) -> dict[str, list[Entry]]:
    """The lines of each key. Only the moves can have more than one."""
    found: dict[str, list[Entry]] = {}
    key = None
    for number, line in _lines(text):
        name, colon, value = (part.strip() for part in line.partition(":"))
        known = _KEYS.get(name.replace(" ", "").casefold()) if colon else None
        if known in found:
            raise NotationError(Problem.DOUBLED_KEY, number, known)
        if known:
            key = known
            found[key] = [Entry(number, value.strip(" ,;"))]
        elif colon and (found or _is_mistyped_key(name, value)):
            raise NotationError(Problem.UNKNOWN_KEY, number, name)
        elif key == "Moves":
            found[key].append(Entry(number, line))
        elif found:
            raise NotationError(Problem.NO_KEY, number, line)
    return found


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for number, raw in enumerate(re.split("\r\r\n|\r\n|[\r\n\x85\u2028\u2029]", text), start=1):
        if "\0" in raw.rstrip("\0"):
            raise NotationError(Problem.NOT_TEXT, number)
        plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", raw.rstrip("\0")))
        line = " ".join(plain.partition("#")[0].split())
        if line.strip(" ,;"):
            yield number, line


def _is_mistyped_key(name: str, value: str) -> bool:
    """Tell a first key that is misspelt from a title with a colon, or its moves would be lost."""
    import difflib  # Rarely needed, and the window loads this module as it starts.

    words = [word for _, word in _words(value)]
    if words and all(word in _CARDS or word in _MOVES for word in words):
        return True
    near = difflib.get_close_matches(name[:32].casefold(), _KEYS, cutoff=0.7)
    return bool(near) and len(words) == 1


def _words(text: str) -> Iterator[tuple[str, str]]:
    """Each word as it was typed, and in the spelling that saving uses."""
    for match in _TOKEN.finditer(text.translate(_LOOKALIKES)):
        yield text[match.start() : match.end()], _spelling(match[0])


def _spelling(word: str) -> str:
    return word.upper().replace(" ", "").replace("10", "T")


def scan_rank(entry: Entry) -> int:
    letter = _spelling(entry.text)
    if len(letter) != 1 or letter not in RANK_LETTERS:
        raise NotationError(Problem.BAD_RANK, entry.line, entry.text)
    return RANK_LETTERS.index(letter)


def scan_cards(entry: Entry) -> Iterator[Card]:
    for typed, word in _words(entry.text):
        if word not in _CARDS:
            raise NotationError(Problem.BAD_CARD, entry.line, typed)
        yield _CARDS[word]


def scan_moves(entry: Entry) -> Iterator[Move]:
    for typed, word in _words(entry.text):
        if word not in _MOVES:
            raise NotationError(Problem.BAD_MOVE, entry.line, typed)
        yield _MOVES[word]
