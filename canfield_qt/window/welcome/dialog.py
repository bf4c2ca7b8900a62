"""The welcome: learn or play, and the few settings that some players need before either."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QLocale, QObject, QSignalBlocker, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.look.appearance import Appearance
from canfield_qt.look.theme import system_theme_id
from canfield_qt.model.preferences import Preferences
from canfield_qt.storage.setting_fields import Settings
from canfield_qt.window.dialogs.base import Dialog, Page
from canfield_qt.window.widgets.card_pictures import fan_picture
from canfield_qt.window.widgets.labels import Note, plain_label
from canfield_qt.wording import language
from canfield_qt.wording.grammar import translate

_LARGER: dict[str, int] = {"large_print": True, "zoom": 125, "text_scale": 130}
_TALLEST_FAN = 9  # In heights of a line of text.
_LINES_FOR_A_FAN = 30  # A screen with fewer has room for the choices alone.


class WelcomeDialog(Dialog):
    """Every choice applies at once."""

    def __init__(
        self,
        parent: QWidget,
        preferences: Preferences,
        appearance: Appearance,
        learn: Callable[[], object],
    ) -> None:
        super().__init__(parent, "", ems=(33, 0))
        self._preferences, self._appearance = preferences, appearance
        self._texts: list[tuple[Callable[[str], None], str]] = []
        self._fan, self.how_to_choose = _Fan(appearance), plain_label(style="warning")
        column = QVBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(self.fontMetrics().height() // 3)
        self._add_greeting(column)
        column.addSpacing(self.fontMetrics().height() * 2 // 3)
        column.addLayout(self._starts(learn))
        column.addSpacing(self.fontMetrics().height())
        column.addLayout(self._needs())
        self._add_how_to_choose(column)
        self.body.addWidget(Page(column))
        self.buttons.hide()
        self._refresh()
        appearance.language_changed.connect(self._refresh)
        appearance.look_changed.connect(self._refresh)
        preferences.changed.connect(self._follow_settings)
        parent.installEventFilter(self)
        self.learn.setDefault(True)
        self.learn.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """On the first start, it opens before the desktop has placed the main window."""
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize) and isinstance(watched, QWidget):
            self.move(self.pos() + watched.geometry().center() - self.geometry().center())
            self._stay_on_screen()
        return False

    def _add_greeting(self, column: QVBoxLayout) -> None:
        column.addWidget(self._fan)
        column.addSpacing(self.fontMetrics().height() // 2)
        title, promise = Note(style="title"), plain_label(style="caption")
        for show in (title.setText, self.setWindowTitle):
            self._texts.append((show, QT_TRANSLATE_NOOP("Welcome", "Welcome to Canfield")))
        text = QT_TRANSLATE_NOOP("Welcome", "Solitaire in which every deal can be won.")
        self._texts.append((promise.setText, text))
        for label in (title, promise):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)

    def _add_how_to_choose(self, column: QVBoxLayout) -> None:
        #: The choices are offered one after the other. A switch is a single large button.
        text = QT_TRANSLATE_NOOP(
            "Welcome", "Press Space, Enter or your switch at the choice that you want."
        )
        self._texts.append((self.how_to_choose.setText, text))
        self.how_to_choose.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column.addWidget(self.how_to_choose)

    def _starts(self, learn: Callable[[], object]) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(self.fontMetrics().height())
        self.learn = self._start(
            grid,
            QT_TRANSLATE_NOOP("Welcome", "Learn to play"),
            QT_TRANSLATE_NOOP("Welcome", "Win a deal in about five minutes."),
        )
        self.play = self._start(
            grid,
            #: A button: skip the lesson, and play.
            QT_TRANSLATE_NOOP("Welcome", "Just play"),
            QT_TRANSLATE_NOOP("Welcome", "The lesson stays in the Help menu."),
        )
        self.learn.clicked.connect(lambda: self.finish(learn))
        self.play.clicked.connect(self.accept)
        return grid

    def _start(self, grid: QGridLayout, text: str, description: str) -> QPushButton:
        button, note, place = QPushButton(), Note(), grid.count() // 2
        button.setObjectName("choiceButton")
        note.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self._texts.append((button.setText, text))
        self._texts += [(note.setText, description), (button.setAccessibleDescription, description)]
        grid.addWidget(button, 0, place)
        grid.addWidget(note, 1, place)
        grid.setColumnStretch(place, 1)
        return button

    def _needs(self) -> QGridLayout:
        settings, theme = self._preferences.settings, self._appearance.look.theme
        is_dark = self.palette().window().color().lightnessF() < 0.5
        self._voice = self._box(
            QT_TRANSLATE_NOOP("Welcome", "Read the game aloud"),
            is_on=settings.own_voice != "off",
            on={"own_voice": "on"},
        )
        switch = self._box(
            #: A switch is a single large button, for players who cannot use keys or a mouse.
            QT_TRANSLATE_NOOP("Welcome", "Play with one switch"),
            is_on=bool(settings.switches),
            on={"switches": 1},
        )
        larger = self._box(
            QT_TRANSLATE_NOOP("Welcome", "Larger cards and text"),
            is_on=settings.large_print and settings.zoom > 100,
            on={name: max(least, getattr(settings, name)) for name, least in _LARGER.items()},
        )
        contrast = self._box(
            QT_TRANSLATE_NOOP("Welcome", "High contrast"),
            is_on=theme.high_contrast,
            on={"theme": system_theme_id(is_dark, True)},
            off={"theme": system_theme_id(is_dark, False)} if theme.high_contrast else None,
        )
        grid = QGridLayout()
        grid.setHorizontalSpacing(self.fontMetrics().height())
        for index, box in enumerate((self._voice, switch, larger, contrast)):
            grid.addWidget(box, index % 2, index // 2)
            grid.setColumnStretch(index // 2, 1)
        grid.setRowMinimumHeight(2, self.fontMetrics().height() // 3)
        grid.addLayout(self._languages(), 3, 0, 1, 2)
        return grid

    def _box(
        self, text: str, *, is_on: bool, on: dict[str, Any], off: dict[str, Any] | None = None
    ) -> QCheckBox:
        """Unless `off` is given, clearing the box gives the player's own values back."""
        plain = Settings() if is_on else self._preferences.settings
        off = off or {name: getattr(plain, name) for name in on}
        box = QCheckBox()
        box.setChecked(is_on)
        box.toggled.connect(lambda checked: self._preferences.change(**(on if checked else off)))
        self._texts.append((box.setText, text))
        return box

    def _languages(self) -> QHBoxLayout:
        label, self._language = plain_label(style="fieldLabel", wrap=False), QComboBox()
        label.setBuddy(self._language)
        for code in language.available():
            self._language.addItem(language.own_name(code), code)
        self._language.currentIndexChanged.connect(
            lambda: self._preferences.change(language=self._language.currentData())
        )
        for show in (label.setText, self._language.setAccessibleName):
            self._texts.append((show, QT_TRANSLATE_NOOP("Welcome", "Language")))
        row = QHBoxLayout()
        row.addWidget(label)
        row.addWidget(self._language, stretch=1)
        return row

    def _follow_settings(self, names: set[str]) -> None:
        if "own_voice" in names and not self._preferences.is_overridden("own_voice"):  # By its key.
            with QSignalBlocker(self._voice):
                self._voice.setChecked(self._preferences.settings.own_voice != "off")
        if "switches" in names:
            self._refresh()

    def _refresh(self) -> None:
        self.setLocale(QLocale())
        self.how_to_choose.setVisible(self._preferences.settings.switches == 1)
        for show, source in self._texts:
            show(translate("Welcome", source))
        with QSignalBlocker(self._language):
            self._language.setCurrentIndex(self._language.findData(self._appearance.language.code))
        lines = self.screen().availableSize().height() / self.fontMetrics().height()
        self._fan.setVisible(lines >= _LINES_FOR_A_FAN)
        if self.isVisible():
            QTimer.singleShot(0, self, self._refit)  # Once the controls know their new sizes.

    def _refit(self) -> None:
        for page in self.findChildren(Page):
            page.updateGeometry()
        self.fit()


class _Fan(QWidget):
    """Decoration, in the player's theme and deck."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, _TALLEST_FAN * self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = fan_picture(self._appearance.look, QSizeF(self.size()), self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.drawImage(0, 0, picture)
