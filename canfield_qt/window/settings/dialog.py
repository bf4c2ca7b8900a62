"""The settings dialog. Every change applies at once."""

from PySide6.QtCore import QEvent, QLocale, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.input.keymap import Keymap
from canfield_qt.look.appearance import Appearance
from canfield_qt.model.preferences import Preferences
from canfield_qt.window.dialogs.base import Dialog, Page, Tabs
from canfield_qt.window.dialogs.quiet import without_reader_events
from canfield_qt.window.settings import general_page, hearing_page, moving_page, seeing_page
from canfield_qt.window.settings.keys import KeysDialog
from canfield_qt.window.settings.rows import SettingRows
from canfield_qt.wording.grammar import translate


class SettingsDialog(Dialog):
    @without_reader_events()
    def __init__(
        self, parent: QWidget, preferences: Preferences, appearance: Appearance, keymap: Keymap
    ) -> None:
        super().__init__(parent, "", ems=(43, 38))
        self._preferences, self._keymap = preferences, keymap
        self.tabs = Tabs()
        self._pages: dict[str, SettingRows] = {}
        #: A page of the settings: those that most players want.
        general_page.fill(self._page(QT_TRANSLATE_NOOP("Settings", "General")), appearance)
        #: A page of the settings: how the table looks, and aids for low vision.
        seeing_page.fill(self._page(QT_TRANSLATE_NOOP("Settings", "Seeing")), appearance)
        #: A page of the settings: speech and sound.
        hearing_page.fill(self._page(QT_TRANSLATE_NOOP("Settings", "Hearing")), self.speech)
        #: A page of the settings: keys, mouse and switches, for hands that find them hard.
        moving = self._page(QT_TRANSLATE_NOOP("Settings", "Moving"))
        moving_page.fill(moving, keymap, self._show_keys)
        for rows in self._pages.values():
            rows.add_stretch()
            rows.resized.connect(self._grow)
        self.body.addWidget(self.tabs)
        self.add_close().setDefault(True)
        self._retranslate()
        appearance.language_changed.connect(self._retranslate)
        self.speech.voice.changed.connect(self._retranslate)  # The list of voices comes late.
        preferences.changed.connect(self._follow_settings)
        self.tabs.setFocus()

    def _page(self, title: str) -> SettingRows:
        rows = self._pages[title] = SettingRows(self._preferences)
        self.tabs.addTab(Page(rows), "")
        return rows

    def _retranslate(self) -> None:
        self.setLocale(QLocale())
        self.setWindowTitle(translate("Settings", "Settings"))
        self.tabs.tabBar().setAccessibleName(translate("Settings", "Pages"))
        for index, (title, rows) in enumerate(self._pages.items()):
            self.tabs.setTabText(index, translate("Settings", title))
            rows.retranslate()
        self._grow()

    def _follow_settings(self, names: set[str]) -> None:
        if "own_voice" in names:
            self._retranslate()  # The list of voices is asked for only while the voice is on.
        elif names & {"text_scale", "theme"}:
            self._grow()

    def _grow(self) -> None:
        """Larger text, a wordier language or more rows need more room."""
        if self.isVisible():
            QTimer.singleShot(0, self, self._refit)  # Only then do the controls know their sizes.

    def _refit(self) -> None:
        self.tabs.updateGeometry()
        self.fit()
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        for page in self.findChildren(Page):
            page.reveal_focus()

    def _show_keys(self) -> None:
        dialog = KeysDialog(self, self._keymap)
        dialog.finished.connect(self._retranslate)
        dialog.open()
