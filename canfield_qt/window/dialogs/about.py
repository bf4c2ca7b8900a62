"""The About box."""

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from canfield_qt import __version__
from canfield_qt.look.icons import app_icon
from canfield_qt.window.dialogs.base import Dialog
from canfield_qt.window.widgets.reader import Reader, Section
from canfield_qt.wording.grammar import translate


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        title = translate("About", "About Canfield")
        super().__init__(parent, title, ems=(36, 18))
        paragraphs = [
            translate("About", "Canfield solitaire in which every deal can be won."),
            translate("About", "It uses no network: your games and records stay on this computer."),
            translate(
                "About",
                "The translations are model-made: an AI wrote them, and native speakers have not "
                "checked them yet.",
            ),
            translate(
                "About", "Made with Qt {version} and PySide6, under the GNU LGPL version 3."
            ).format(version=qVersion()),
        ]
        heading = translate("About", "Canfield {version}").format(version=__version__)
        self.text = Reader(title, [Section(heading, paragraphs)], self.speech)
        self.text.jumped.connect(self.say)
        picture = QLabel(alignment=Qt.AlignmentFlag.AlignTop)
        picture.setPixmap(app_icon().pixmap(self.fontMetrics().height() * 5))
        row = QHBoxLayout()
        row.addWidget(picture)
        row.addWidget(self.text, stretch=1)
        self.body.addLayout(row)
        self.add_close().setDefault(True)
        self.text.setFocus()
