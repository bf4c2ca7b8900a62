"""The dialog that chooses a file. It is the system's own, where Qt has access to one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QChildEvent, QSize, QStandardPaths, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QFileDialog,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMessageBox,
    QSplitter,
    QTreeView,
    QWidget,
)

from canfield_qt.window.dialogs.base import room_for
from canfield_qt.window.dialogs.confirm import confirm
from canfield_qt.window.dialogs.dialog_speech import introduce, speech_of
from canfield_qt.window.dialogs.quiet import without_reader_events
from canfield_qt.wording.grammar import translate

_EMS = QSize(44, 28)
_COLUMN_EMS = {1: 4, 2: 4, 3: 7}  # Size, type and date. The name has the rest.
_QT_CONTEXT = "QFileDialog"


class FileDialog(QFileDialog):
    @without_reader_events()
    def __init__(self, parent: QWidget, title: str, folder: Path | None, kind: str) -> None:
        """`kind` is a filter, such as "Game files (*.txt)"."""
        super().__init__(parent, title, str(folder or _documents()))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.speech = speech_of(parent)
        self.setNameFilters([kind, translate("Dialog", "All files (*)")])

    @without_reader_events()
    def offer_to_save(self, name: str) -> None:
        self.setAcceptMode(self.AcceptMode.AcceptSave)
        self.setDefaultSuffix(Path(name).suffix)
        self.selectFile(name)
        # Qt would select it as the dialog opens, and Orca 43 say that instead of the title.
        if field := self.findChild(QLineEdit, "fileNameEdit"):
            field.selectAll()

    def hand_over(self, then: Callable[[Path], None]) -> None:
        """Pass on the chosen file, with its suffix. Qt adds none to a name with a dot in it."""
        typed, suffix = Path(self.selectedFiles()[0]), f".{self.defaultSuffix()}"
        is_any_name = suffix == "." or self.selectedNameFilter() == self.nameFilters()[-1]
        path = typed if is_any_name or typed.suffix.lower() == suffix else Path(f"{typed}{suffix}")
        if path == typed or not path.exists():
            then(path)
        elif parent := self.parentWidget():
            title = translate("Dialog", "Replace this file?")
            text = translate("Dialog", "{file} already exists.").format(file=path.name)
            confirm(parent, title, text, translate("Dialog", "Replace it"), partial(then, path))

    def present(self) -> None:
        self.resize((_EMS * self.fontMetrics().height()).boundedTo(room_for(self)))
        self._mend_qts_own()
        introduce(self, self.speech, self.open)

    def childEvent(self, event: QChildEvent) -> None:
        if event.polished() and isinstance(box := event.child(), QMessageBox):
            # Qt's questions would take a file's name for markup, and a newer Orca skips them.
            box.setTextFormat(Qt.TextFormat.PlainText)
            if self.speech.reader.watch.hears_announcements():
                box.setAccessibleDescription(box.text())
        super().childEvent(event)

    def _mend_qts_own(self) -> None:
        # The button of the present view would swallow Escape.
        QShortcut(QKeySequence.StandardKey.Cancel, self).activated.connect(self.reject)
        for label in self.findChildren(QLabel):
            # Some of Qt's catalogues know these labels only without their access keys.
            bare = label.text().replace("&", "")
            if (translated := translate(_QT_CONTEXT, bare)) != bare:
                label.setText(translated)
        # Qt remembers these widths in pixels, whatever the text size and the language.
        line = self.fontMetrics().height()
        if details := self.findChild(QTreeView, "treeView"):
            details.header().setStretchLastSection(False)
            details.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
            for column, ems in _COLUMN_EMS.items():
                heading = details.header().sectionSizeHint(column)
                details.setColumnWidth(column, max(heading, ems * line))
        if (splitter := self.findChild(QSplitter)) and splitter.count() == 2:
            splitter.setSizes([8 * line, self.width() - 8 * line])


def _documents() -> Path:
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_dir() else Path.home()
