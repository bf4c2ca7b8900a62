"""From the bytes of a game file, as people save and type it, to keys, cards and moves."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from canfield_qt.engine.cards import DECK, RANK_LETTERS, SUIT_LETTERS, Card
from canfield_qt.engine.position import COLUMNS
from canfield_qt.engine.problems import NotationError, Problem
from canfield_qt.engine.rules import DRAW, Move

COLUMN_KEYS = tuple(f"Column {column.number}" for column in COLUMNS)
PILE_KEYS = ("Foundations", "Reserve", *COLUMN_KEYS, "Waste", "Stock")
_KEYS = {
    key.replace(" ", "").casefold(): key
    for key in ("Draw", "Rules", "Pass", "Deal", "Base", *PILE_KEYS, "Moves", "Status")
}
_CARDS = {str(card): card for card in DECK}
_MOVES = {
    str(move): move for move in (Move(card, to) for card in DECK for to in (None, *COLUMNS))
} | {"DRAW": DRAW}

# Latin-1 takes any bytes, so that a title in another code page does no harm.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff\x1a]")
_LOOKALIKES = str.maketrans("♣♦♥♠♧♢♡♤‐‑‒–—−", SUIT_LETTERS * 2 + "------")
_RANK = f"(?:10|[{RANK_LETTERS}])"
_TOKEN = re.compile(
    rf"{_RANK} ?[{SUIT_LETTERS}](?: ?- ?[F1-4])?(?![^ ,;])|[^ ,;]+", flags=re.IGNORECASE
)


class FileLine(NamedTuple):
    """What one line gives for a key."""

    line: int
    text: str


def decode(data: bytes) -> str:
    if data.isascii() and b"\0" not in data:  # The start must not wait to read our own files.
        return data.decode()
    from charset_normalizer import from_bytes

    # Its own ranking is made for prose, and takes a short game under a foreign title for Chinese.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    return max(map(str, readings), key=_share_of_ascii, default="")


def _share_of_ascii(text: str) -> float:
    text = text.rstrip("\0")
    return (len(text.encode("ascii", "ignore")) - 2 * text.count("\0")) / (len(text) or 1)


def entries(text: str) -> dict[str, list[FileLine]]:
    """The lines of each key. Only the moves can have more than one."""
    found: dict[str, list[FileLine]] = {}
    key = None
    for number, line in _lines(text):
        if key == "Moves" and ":" not in line:
            found["Moves"].append(FileLine(number, line))
            continue
        name, colon, value = (part.strip() for part in line.partition(":"))
        known = _KEYS.get(name.replace(" ", "").casefold()) if colon else None
        if known in found:
            raise NotationError(Problem.DOUBLED_KEY, number, known)
        if known:
            key = known
            found[key] = [FileLine(number, value.strip(" ,;"))]
        elif colon and (found or _is_mistyped_key(name, value)):
            raise NotationError(Problem.UNKNOWN_KEY, number, name)
        elif found:
            raise NotationError(Problem.NO_KEY, number, line)
    return found


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for line_end in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    for number, line in enumerate(map(lru_cache(_cleaned), text.split("\n")), start=1):
        if line is None:
            raise NotationError(Problem.NOT_TEXT, number)
        if line:
            yield number, line


def _cleaned(raw: str) -> str | None:
    """A line without its comment and its odd spacing; None if it is not text."""
    if "\0" in (raw := raw.rstrip("\0")):
        return None
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", raw))
    line = " ".join(plain.partition("#")[0].split())
    return line if line.strip(" ,;") else ""


def _is_mistyped_key(name: str, value: str) -> bool:
    """Tell a first key that is misspelt from a title with a colon, or its moves would be lost."""
    import difflib  # It is rarely needed, and the window loads this module as it starts.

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


def scan_rank(entry: FileLine) -> int:
    letter = _spelling(entry.text)
    if len(letter) != 1 or letter not in RANK_LETTERS:
        raise NotationError(Problem.BAD_RANK, entry.line, entry.text)
    return RANK_LETTERS.index(letter)


def scan_cards(entry: FileLine) -> Iterator[Card]:
    for typed, word in _words(entry.text):
        if word not in _CARDS:
            raise NotationError(Problem.BAD_CARD, entry.line, typed)
        yield _CARDS[word]


def scan_moves(entry: FileLine) -> Iterator[Move]:
    words = entry.text.upper().replace(",", " ").split()
    if _MOVES.keys() >= set(words):  # Moves as the game saves them are much quicker to read.
        return map(_MOVES.__getitem__, words)
    return _typed_moves(entry)


def _typed_moves(entry: FileLine) -> Iterator[Move]:
    for typed, word in _words(entry.text):
        if word not in _MOVES:
            raise NotationError(Problem.BAD_MOVE, entry.line, typed)
        yield _MOVES[word]
