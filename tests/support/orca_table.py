"""The smallest window around a SpotLayer, with a key for each hard moment to speak in."""

import sys

from PySide6.QtCore import QLoggingCategory, QRect, Qt, QTimer
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QDialog,
    QGraphicsScene,
    QGraphicsView,
    QLineEdit,
    QListWidget,
    QMainWindow,
    QPushButton,
    QSlider,
    QSpinBox,
    QTabBar,
    QTableWidget,
    QTableWidgetItem,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from canfield_qt.output.screen_reader import Channel
from canfield_qt.output.speech import Speech
from canfield_qt.table.spots import SpotInfo, SpotLayer


class Table(QGraphicsView):
    """Three piles, whose names change with each move, and a card that can vanish."""

    def __init__(self, speech):
        super().__init__()
        self.speech = speech
        self.setScene(QGraphicsScene(0, 0, 400, 140, self))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName("Card table")
        self.moves = 0
        self.keys = [1, 2, 3, (3, 0)]
        self.at = 1
        self.layer = SpotLayer(self.viewport(), speech)
        self.layer.pressed.connect(self.play)
        self.layer.focused.connect(lambda key: setattr(self, "at", key))
        self.refresh()

    def refresh(self):
        spots = [
            SpotInfo(key, self.name_of(key), QRect(100 * place, 10, 80, 120))
            for place, key in enumerate(self.keys)
        ]
        self.layer.update(spots, self.at)

    def name_of(self, key):
        return "Loose card" if key == (3, 0) else f"Pile {key}, turn {self.moves}"

    def play(self):
        self.moves += 1
        if self.at == (3, 0):
            self.keys.remove(self.at)
            self.at = 2
        self.refresh()
        self.speech.say(f"Move {self.moves} made")

    def step(self, by):
        self.at = self.keys[(self.keys.index(self.at) + by) % len(self.keys)]
        self.layer.move_cursor(self.at)

    def answer(self):
        self.speech.say("Still winnable", after=True)

    def ask(self):
        dialog = QDialog(self, windowTitle="Question")
        QPushButton("Yes", dialog).clicked.connect(dialog.accept)
        dialog.exec()
        dialog.deleteLater()
        self.play()

    def show_controls(self):
        """One of each kind. F5 speaks a message, whichever of them has the focus."""
        dialog = QDialog(self, windowTitle="Controls")
        tabs, box, items, table = QTabBar(), QComboBox(), QListWidget(), QTableWidget(1, 1)
        tabs.addTab("Page")
        box.addItem("Choice")
        items.addItem("Row")
        table.setItem(0, 0, QTableWidgetItem("Cell"))
        table.setTabKeyNavigation(False)
        text = QTextBrowser(plainText="Words")
        column = QVBoxLayout(dialog)
        for control in tabs, box, QSpinBox(), QSlider(), QLineEdit(), text, items, table:
            control.setAccessibleName(type(control).__name__)
            column.addWidget(control)
        QShortcut("F5", dialog).activated.connect(lambda: self.speech.say("Offer", window=dialog))
        dialog.open()

    def rename(self):
        self.moves += 1
        self.refresh()

    def keyPressEvent(self, event):
        match event.key():
            case Qt.Key.Key_Left:
                self.step(-1)
            case Qt.Key.Key_Right:
                self.step(1)
            case Qt.Key.Key_Space:
                self.play()
            case Qt.Key.Key_X:
                self.speech.say("That cannot go there")
            case Qt.Key.Key_A:
                self.play()
                self.answer()
            case Qt.Key.Key_B:
                self.play()
                QTimer.singleShot(250, self.answer)
            case Qt.Key.Key_C:
                self.show_controls()
            case Qt.Key.Key_D:
                self.ask()
            case Qt.Key.Key_R:
                self.rename()
            case _:
                event.ignore()

    def mouseDoubleClickEvent(self, event):
        self.play()


class Window(QMainWindow):
    def __init__(self):
        super().__init__(windowTitle="Cards")
        self.before = QPushButton("Before", toolTip="A tip")
        self.speech = Speech(self)
        self.speech.reader.watch.changed.connect(self.follow_reader)
        self.table = Table(self.speech)
        self.banner = QPushButton("Banner", accessibleDescription="A note")
        self.banner.clicked.connect(self.dismiss_banner)
        self.setCentralWidget(QWidget())
        column = QVBoxLayout(self.centralWidget())
        for widget in self.before, self.table, self.banner:
            column.addWidget(widget)
        play = self.menuBar().addMenu("&Game").addAction("&Play", self.table.play)
        play.setShortcut("Ctrl+P")

    def follow_reader(self, runs):
        if "titled" in sys.argv:  # Only then, as Orca speaks a change of title.
            self.setWindowTitle("Cards, with a reader" if runs else "Cards")

    def dismiss_banner(self):
        self.table.layer.focus()
        self.banner.hide()
        self.table.play()


if __name__ == "__main__":
    QLoggingCategory.setFilterRules("qt.accessibility.atspi.warning=false")
    application = QApplication(["Cards"])
    window = Window()
    window.speech.reader.channel = Channel(sys.argv[1] if sys.argv[1:] else "auto")
    window.show()
    window.table.layer.focus()
    window.speech.say("New game")
    sys.exit(application.exec())
