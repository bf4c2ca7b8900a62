"""Text that can be read with a caret, by line and by heading."""

import html
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextBlock, QTextCursor
from PySide6.QtWidgets import QApplication, QTextEdit

from canfield_qt.input.key_names import names_of


class Section(NamedTuple):
    heading: str
    paragraphs: Sequence[str]


class Reader(QTextEdit):
    """H and Shift+H jump between the headings, as they do on a web page."""

    jumped = Signal(str)
    """The heading that a key went to. No reader says it by itself."""

    def __init__(self, name: str, sections: Sequence[Section]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.TextSelectableByKeyboard | flags.TextSelectableByMouse)
        line = self.fontMetrics().height()
        direction = "rtl" if QApplication.isRightToLeft() else "ltr"
        self.document().setDocumentMargin(line * 0.7)
        self.document().setDefaultStyleSheet(
            f"p {{ margin: {line // 2}px 0; line-height: 112%; }}"
            f"h2 {{ margin: {line * 3 // 2}px 0 0 0; }}"
        )
        self.setHtml(
            "".join(
                f"<{tag} dir='{direction}'>{html.escape(text)}</{tag}>"
                for heading, paragraphs in sections
                for tag, text in [("h2", heading), *(("p", each) for each in paragraphs)]
            )
        )

    def go_to_heading(self, index: int) -> None:
        self._go_to(self._headings()[index])

    def section(self) -> int:
        """The index of the section that the caret is in."""
        here = self.textCursor().blockNumber()
        return sum(block.blockNumber() <= here for block in self._headings()) - 1

    def keyPressEvent(self, event: QKeyEvent) -> None:
        names, headings, section = names_of(event), self._headings(), self.section()
        if "H" in names:
            section += 1
        elif "Shift+H" in names:
            section -= headings[section] == self.textCursor().block()
        else:
            super().keyPressEvent(event)
            return
        heading = headings[section % len(headings)]
        self._go_to(heading)
        self.jumped.emit(heading.text())

    def _headings(self) -> list[QTextBlock]:
        document = self.document()
        blocks = map(document.findBlockByNumber, range(document.blockCount()))
        return [block for block in blocks if block.blockFormat().headingLevel()]

    def _go_to(self, block: QTextBlock) -> None:
        self.setTextCursor(QTextCursor(block))
        top = self.document().documentLayout().blockBoundingRect(block).top()
        self.verticalScrollBar().setValue(round(top - self.document().documentMargin()))
