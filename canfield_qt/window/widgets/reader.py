"""A page of text that can be read with a caret, by line and by heading."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import (
    QFont,
    QImage,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextOption,
)
from PySide6.QtWidgets import QApplication, QTextEdit

from canfield_qt.input.key_names import names_of
from canfield_qt.output.reader_events import notify_caret
from canfield_qt.output.reader_watch import USES_AT_SPI
from canfield_qt.output.speech import Speech
from canfield_qt.output.text_reading import sentence_starts

_WIDEST_PICTURE = 32  # This is in heights of a line of text.
_TERM = re.compile(r"[^:：]*[:：]")


class Figure(NamedTuple):
    """A picture over the next paragraph, which says what it shows.

    It is painted into that paragraph's margin, so the caret never rests on a line with no words.
    """

    draw: Callable[[int, float], QImage]  # Given the width and the pixel ratio.


class Definition(NamedTuple):
    """A term, a colon and its meaning."""

    text: str


class KeyLine(NamedTuple):
    """An action and its keys. The keys of a section stand under one another."""

    action: str
    keys: str


Paragraph = str | Figure | Definition | KeyLine


class Section(NamedTuple):
    heading: str
    paragraphs: Sequence[Paragraph]


class Reader(QTextEdit):
    """H and Shift+H jump between the headings, as they do on a web page."""

    jumped = Signal(str)
    """The heading that a key went to. No reader says it by itself."""

    def __init__(self, name: str, sections: Sequence[Section], speech: Speech) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True, undoRedoEnabled=False)
        self._speech = speech
        self.setObjectName("page")
        self.setAccessibleName(name)
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.TextSelectableByKeyboard | flags.TextSelectableByMouse)
        self.viewport().setCursor(Qt.CursorShape.ArrowCursor)
        self.setCursorWidth(0)  # The caret shows once a key is used.
        self._line = self.fontMetrics().height()
        self._figures: dict[int, Figure] = {}  # By the number of the block under each.
        self._pictures: dict[int, QImage] = {}
        self._picture_width = 0
        self.document().setDocumentMargin(self._line * 1.2)
        cursor = self.textCursor()
        cursor.beginEditBlock()
        for section in sections:
            self._write(cursor, section)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self.cursorPositionChanged.connect(lambda: notify_caret(self, self.textCursor().position()))

    def go_to_heading(self, index: int) -> None:
        self._go_to(self._headings()[index])

    def section(self) -> int:
        """The index of the section that the caret is in."""
        here = self.textCursor().blockNumber()
        return sum(block.blockNumber() <= here for block in self._headings()) - 1

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.setCursorWidth(max(2, self._line // 10))
        names, headings, section = names_of(event), self._headings(), self.section()
        if names in (["Up"], ["Down"]) and (stops := self._stops_for_the_ear()):
            self._step(stops, 1 if names == ["Down"] else -1)
            return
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

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        room = self.viewport().width() - round(2 * self.document().documentMargin())
        width = max(min(room, _WIDEST_PICTURE * self._line), self._line)
        if width != self._picture_width:
            self._picture_width = width
            self._draw_pictures()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        document = self.document()
        left = document.documentMargin()
        if self.isRightToLeft():
            left = self.viewport().width() - left - self._picture_width
        with QPainter(self.viewport()) as painter:
            for number, picture in self._pictures.items():
                bottom = self._top_of(document.findBlockByNumber(number)) - self._line // 2
                top = bottom - picture.deviceIndependentSize().height()
                corner = QPointF(left, top - self.verticalScrollBar().value())
                painter.drawImage(corner.toPoint(), picture)

    def _write(self, cursor: QTextCursor, section: Section) -> None:
        line, plain, bold = self._line, QTextCharFormat(), QTextCharFormat()
        bold.setFontWeight(QFont.Weight.Bold)
        self._write_heading(cursor, section.heading)
        actions = [each.action for each in section.paragraphs if isinstance(each, KeyLine)]
        key_column = max(map(self.fontMetrics().horizontalAdvance, actions), default=0) + line
        for paragraph in section.paragraphs:
            if isinstance(paragraph, Figure):
                self._figures[cursor.blockNumber() + 1] = paragraph
            elif isinstance(paragraph, KeyLine):
                row = self._block_format(above=line // 6)
                row.setTabPositions([QTextOption.Tab(key_column, QTextOption.TabType.LeftTab)])
                cursor.insertBlock(row, plain)
                cursor.insertText(f"{paragraph.action}\t", plain)
                cursor.insertText(paragraph.keys, bold)
            else:
                cursor.insertBlock(self._block_format(above=line // 2, below=line // 2), plain)
                text = paragraph if isinstance(paragraph, str) else paragraph.text
                term = _TERM.match(text) if isinstance(paragraph, Definition) else None
                cursor.insertText(term[0] if term else "", bold)
                cursor.insertText(text[term.end() if term else 0 :], plain)

    def _write_heading(self, cursor: QTextCursor, text: str) -> None:
        block = self._block_format(above=self._line * 5 // 4, below=self._line // 3)
        block.setHeadingLevel(2)
        letters = QTextCharFormat()
        letters.setFontWeight(QFont.Weight.Bold)
        letters.setProperty(QTextCharFormat.Property.FontSizeAdjustment, 2)
        letters.setForeground(self.palette().accent())
        if cursor.position():
            cursor.insertBlock(block)
        else:
            cursor.setBlockFormat(block)
        cursor.insertText(text, letters)

    def _block_format(self, above: int, below: int = 0) -> QTextBlockFormat:
        block = QTextBlockFormat()
        block.setLayoutDirection(QApplication.layoutDirection())
        block.setTopMargin(above)
        block.setBottomMargin(below)
        block.setLineHeight(112, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
        return block

    def _draw_pictures(self) -> None:
        # Qt lays a long text out bit by bit, and an edit in the meantime leaves the rest blank.
        self.document().documentLayout().documentSize()
        for number, figure in self._figures.items():
            picture = figure.draw(self._picture_width, self.devicePixelRatioF())
            self._pictures[number] = picture
            room = QTextBlockFormat()
            room.setTopMargin(picture.deviceIndependentSize().height() + self._line)
            QTextCursor(self.document().findBlockByNumber(number)).mergeBlockFormat(room)

    def _stops_for_the_ear(self) -> list[int]:
        """Where Up and Down stop, if not at each line on the screen."""
        if self._speech.uses_voice:
            return [start for block in self._blocks() for start in sentence_starts(block)]
        if self._speech.has_listener and not USES_AT_SPI:
            # To UI Automation a paragraph is one line, which a reader would say again and again.
            return [block.position() for block in self._blocks()]
        return []

    def _step(self, stops: list[int], way: int) -> None:
        caret = self.textCursor()
        index = bisect_right(stops, caret.position()) - 1 + way
        if index in range(len(stops)):
            caret.setPosition(stops[index])
            self.setTextCursor(caret)

    def _blocks(self) -> list[QTextBlock]:
        document = self.document()
        return list(map(document.findBlockByNumber, range(document.blockCount())))

    def _headings(self) -> list[QTextBlock]:
        return [block for block in self._blocks() if block.blockFormat().headingLevel()]

    def _top_of(self, block: QTextBlock) -> float:
        return self.document().documentLayout().blockBoundingRect(block).top()

    def _go_to(self, block: QTextBlock) -> None:
        self.setTextCursor(QTextCursor(block))
        top = self._top_of(block) - self.document().documentMargin()
        self.verticalScrollBar().setValue(round(top))
