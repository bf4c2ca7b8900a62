"""What the own voice says as a text is read or edited."""

from typing import NamedTuple

from PySide6.QtCore import QTextBoundaryFinder
from PySide6.QtGui import QTextBlock, QTextCursor
from PySide6.QtWidgets import QLineEdit

from canfield_qt.wording.grammar import translate


class FieldState(NamedTuple):
    """A text field's text, parted at its caret, with the selected part left in."""

    before: str
    after: str
    selected: str

    @classmethod
    def of(cls, field: QLineEdit) -> "FieldState":
        units, caret = field.text().encode("utf-16-le"), 2 * field.cursorPosition()
        parts = (part.decode("utf-16-le", "ignore") for part in (units[:caret], units[caret:]))
        return cls(next(parts), next(parts), field.selectedText())

    @property
    def text(self) -> str:
        return self.before + self.after


def edit_in_words(old: FieldState, new: FieldState) -> str:
    """What was typed, deleted, selected or passed over. Empty if nothing was."""
    if old.text != new.text:
        text = _typed(old, new) or _deleted(old, new)
    elif len(new.selected) > len(old.selected) and new.selected == new.text:
        text = new.text
    else:
        first, last = sorted((len(old.before), len(new.before)))
        text = new.text[first:last]
    #: The character between two words, as the game's own voice names it.
    return translate("Control", "space") if text.isspace() else text


def _typed(old: FieldState, new: FieldState) -> str:
    kept = old.before.removesuffix(old.selected)
    if new.before.startswith(kept):
        return new.before[len(kept) :]
    return "" if kept.startswith(new.before) else new.text  # It was replaced, as by a completion.


def _deleted(old: FieldState, new: FieldState) -> str:
    start = len(new.before)
    return old.text[start : start + len(old.text) - len(new.text)] or new.text


def sentence_starts(block: QTextBlock) -> list[int]:
    """The places in the document at which a paragraph's sentences begin."""
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Sentence, block.text())
    ends = list(iter(finder.toNextBoundary, -1))
    return [block.position() + start for start in [0, *ends[:-1]]]


def sentence_at(caret: QTextCursor) -> str:
    block = caret.block()
    starts, end = sentence_starts(block), block.position() + block.length() - 1
    sentence = QTextCursor(block)
    sentence.setPosition(max(start for start in starts if start <= caret.position()))
    end = min((start for start in starts if start > caret.position()), default=end)
    sentence.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
    return sentence.selectedText().strip()
