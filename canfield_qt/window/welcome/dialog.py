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
from canfield_qt.input.keymap import Keymap
from canfield_qt.input.stream import InputStream
from canfield_qt.look.appearance import Appearance
from canfield_qt.look.theme import system_theme_id
from canfield_qt.model.preferences import Preferences
from canfield_qt.storage.setting_fields import Settings
from canfield_qt.window.dialogs.base import Dialog, Page
from canfield_qt.window.welcome.switch_setup import SwitchSetup
from canfield_qt.window.widgets.card_pictures import fan_picture
from canfield_qt.window.widgets.labels import Note, plain_label
from canfield_qt.wording import language
from canfield_qt.wording.grammar import translate
from canfield_qt.wording.voice import what_is_missing

_LARGER: dict[str, int] = {"large_print": True, "zoom": 125, "text_scale": 130}
_TALLEST_FAN = 9  # This is in heights of a line of text.
_LINES_FOR_A_FAN = 30  # A screen with fewer has room for the choices alone.


class WelcomeDialog(Dialog):
    """Every choice applies at once."""

    def __init__(
        self,
        parent: QWidget,
        preferences: Preferences,
        appearance: Appearance,
        keymap: Keymap,
        stream: InputStream,
        learn: Callable[[], object],
    ) -> None:
        super().__init__(parent, "", ems=(33, 0))
        self._preferences, self._appearance = preferences, appearance
        self._keymap, self._stream = keymap, stream
        self._is_inviting = False
        self._texts: list[tuple[Callable[[str], None], str]] = []
        self._fan = _Fan(appearance)
        self.switch_note, self._voice_note = plain_label(style="note"), plain_label(style="warning")
        column = QVBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(self.fontMetrics().height() // 3)
        self._add_greeting(column)
        column.addSpacing(self.fontMetrics().height() * 2 // 3)
        column.addLayout(self._starts(learn))
        column.addSpacing(self.fontMetrics().height())
        column.addLayout(self._needs())
        column.addSpacing(self.fontMetrics().height() // 3)
        for note in (self._voice_note, self.switch_note):
            note.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(note)
        self.body.addWidget(Page(column))
        self.buttons.hide()
        self._refresh()
        appearance.language_changed.connect(self._refresh)
        appearance.look_changed.connect(self._refresh)
        preferences.changed.connect(self._follow_settings)
        self.speech.voice.changed.connect(self._refresh)
        parent.installEventFilter(self)
        self.learn.setDefault(True)
        self.learn.setFocus()

    @property
    def invites_switch(self) -> bool:
        return self._is_inviting and not self._preferences.settings.switches

    def invite_switch(self, is_inviting: bool) -> None:
        self._is_inviting = is_inviting
        self.switch_note.setText(self._about_switch())  # Nothing may move from under a click.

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

    def _about_switch(self) -> str:
        if self._preferences.settings.switches == 1:
            #: The choices are offered one after the other. A switch is a single large button.
            return translate("Welcome", "Press your switch at the choice that you want.")
        if self.invites_switch:
            return translate("Welcome", "If you play with a switch, press your switch now.")
        return ""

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
        self._voice, self._switch = QCheckBox(), QCheckBox()
        self._switch.setObjectName("switches")
        self._texts += [
            (self._voice.setText, QT_TRANSLATE_NOOP("Welcome", "Speak aloud")),
            #: A switch is a single large button, for players who cannot use keys or a mouse.
            (self._switch.setText, QT_TRANSLATE_NOOP("Welcome", "Play with one switch")),
        ]
        self._voice.toggled.connect(self._choose_voice)
        self._switch.toggled.connect(self._choose_switch)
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
        for index, box in enumerate((self._voice, self._switch, larger, contrast)):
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

    def _choose_voice(self, is_on: bool) -> None:
        self._preferences.change(own_voice=self.speech.voice_when_asked if is_on else "off")

    def _choose_switch(self, is_on: bool) -> None:
        if is_on:
            self._refresh()  # The box is ticked only once the switch is known.
            SwitchSetup(self, self._preferences, self._keymap, self._stream).open()
        else:
            self._preferences.change(switches=0)

    def _follow_settings(self, names: set[str]) -> None:
        if names & {"own_voice", "switches"}:
            self._refresh()

    def _refresh(self) -> None:
        self.setLocale(QLocale())
        settings = self._preferences.settings
        has_voice = settings.own_voice != "off"
        for box, is_on in ((self._voice, has_voice), (self._switch, bool(settings.switches))):
            with QSignalBlocker(box):
                box.setChecked(is_on)
        trouble = self.speech.voice.trouble if has_voice else None
        self._voice_note.setText(what_is_missing(trouble) if trouble else "")
        self._voice_note.setVisible(bool(trouble))
        self.switch_note.setText(self._about_switch())
        for show, source in self._texts:
            show(translate("Welcome", source))
        with QSignalBlocker(self._language):
            self._language.setCurrentIndex(self._language.findData(self._appearance.language.code))
        lines = self.screen().availableSize().height() / self.fontMetrics().height()
        self._fan.setVisible(lines >= _LINES_FOR_A_FAN)
        if self.isVisible():
            QTimer.singleShot(0, self, self._refit)  # Only then do the controls know their sizes.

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
