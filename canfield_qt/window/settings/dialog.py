"""The settings dialog. Every change applies at once."""

from functools import partial

from PySide6.QtCore import QEvent, QLocale, QSignalBlocker, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.input.keymap import Keymap
from canfield_qt.look.appearance import Appearance
from canfield_qt.model.preferences import Preferences
from canfield_qt.window.dialogs.base import Dialog, Page, Tabs
from canfield_qt.window.dialogs.quiet import without_reader_events
from canfield_qt.window.settings import look_page, speech_page
from canfield_qt.window.settings.keys import KeysDialog
from canfield_qt.window.settings.rows import LIKE_SYSTEM, SettingRows
from canfield_qt.wording import language
from canfield_qt.wording.grammar import translate


class SettingsDialog(Dialog):
    @without_reader_events()
    def __init__(
        self, parent: QWidget, preferences: Preferences, appearance: Appearance, keymap: Keymap
    ) -> None:
        super().__init__(parent, "")
        self._preferences, self._appearance, self._keymap = preferences, appearance, keymap
        self.tabs = Tabs()
        self._pages: dict[str, SettingRows] = {}
        for title, build in (
            (QT_TRANSLATE_NOOP("Settings", "Game"), self._game),
            (
                #: A page of the settings: how the game looks.
                QT_TRANSLATE_NOOP("Settings", "Look"),
                partial(look_page.fill, appearance=appearance),
            ),
            (
                QT_TRANSLATE_NOOP("Settings", "Speech and sound"),
                partial(speech_page.fill, voice=self.speech.voice),
            ),
            #: A page of the settings: keys, mouse and switches.
            (QT_TRANSLATE_NOOP("Settings", "Controls"), self._controls),
        ):
            rows = self._pages[title] = SettingRows(preferences)
            self.tabs.addTab(Page(rows), "")
            build(rows)
            rows.add_stretch()
            rows.follow_settings()
        self.body.addWidget(self.tabs)
        self.add_close().setDefault(True)
        self._retranslate()
        appearance.language_changed.connect(self._retranslate)
        preferences.changed.connect(self._follow_settings)
        self.tabs.setFocus()

    def _retranslate(self) -> None:
        self.setLocale(QLocale())
        self.setWindowTitle(translate("Settings", "Settings"))
        self.tabs.tabBar().setAccessibleName(translate("Settings", "Pages"))
        for index, (title, rows) in enumerate(self._pages.items()):
            self.tabs.setTabText(index, translate("Settings", title))
            rows.retranslate()
        self._grow()

    def _follow_settings(self, names: set[str]) -> None:
        for rows in self._pages.values():
            rows.follow_settings()
        if names & {"own_voice", "language"}:
            self._retranslate()  # For the list of voices.
        elif names & {"text_scale", "theme", "switches"}:
            self._grow()

    def _grow(self) -> None:
        """Larger text, or a wordier language, needs more room."""
        if self.isVisible():
            QTimer.singleShot(0, self, self._refit)  # Once the controls know their new sizes.

    def _refit(self) -> None:
        self.tabs.updateGeometry()
        self.fit()
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        for page in self.findChildren(Page):
            page.reveal_focus()

    def _game(self, rows: SettingRows) -> None:
        languages = [(code, partial(language.own_name, code)) for code in language.available()]
        box = rows.choice(
            "language", QT_TRANSLATE_NOOP("Settings", "Language"), [("", LIKE_SYSTEM), *languages]
        )
        if self._appearance.language.wanted != self._preferences.settings.language:  # --language
            with QSignalBlocker(box):
                box.setCurrentIndex(1 + language.available().index(self._appearance.language.code))
            box.currentIndexChanged.connect(self._appearance.use_saved_language)
        rows.check(
            "autoplay",
            #: The game sends safe cards to the foundations by itself.
            QT_TRANSLATE_NOOP("Settings", "Auto-play"),
            QT_TRANSLATE_NOOP(
                "Settings",
                "Cards that nothing else could need go to the foundations by themselves.",
            ),
        )
        rows.check(
            "autofinish",
            #: The game plays the last moves of a sure win by itself.
            QT_TRANSLATE_NOOP("Settings", "Auto-finish"),
            QT_TRANSLATE_NOOP("Settings", "The game plays itself out once the rest is routine."),
        )
        rows.check("show_clock", QT_TRANSLATE_NOOP("Settings", "Show the clock"))
        rows.check(
            "watch_winnable",
            QT_TRANSLATE_NOOP("Settings", "Always show whether I can still win"),
            QT_TRANSLATE_NOOP(
                "Settings", "Warns at the move that loses the game. A win then counts as helped."
            ),
        )
        rows.check(
            "show_next_pass",
            #: A pass is one time through the stock.
            QT_TRANSLATE_NOOP("Settings", "Show the cards of the next pass"),
            QT_TRANSLATE_NOOP(
                "Settings", "Those you have seen that will come up next time through the stock."
            ),
        )
        rows.check(
            "show_messages",
            QT_TRANSLATE_NOOP("Settings", "Describe every move in words"),
            QT_TRANSLATE_NOOP("Settings", "The words appear in a bar under the table."),
        )

    def _controls(self, rows: SettingRows) -> None:
        rows.check(
            "one_click",
            QT_TRANSLATE_NOOP("Settings", "One click plays a card"),
            QT_TRANSLATE_NOOP(
                "Settings", "It goes to its best spot. Every other move is in the list of moves."
            ),
        )
        rows.amount(
            "cooldown_ms",
            #: For a player with a tremor: the time in which a second press is ignored.
            QT_TRANSLATE_NOOP("Settings", "Cool-down, seconds"),
            QT_TRANSLATE_NOOP(
                "Settings", "The same key or click again within this time is ignored."
            ),
            unit=1000,
        )
        rows.choice(
            "switches",
            #: Playing with one or two switches: large buttons for a player who cannot use keys or a
            #: mouse.
            QT_TRANSLATE_NOOP("Settings", "Switch play"),
            [
                (0, QT_TRANSLATE_NOOP("Settings", "Off")),
                (2, QT_TRANSLATE_NOOP("Settings", "Two switches")),
                #: The choices step on by themselves, and a press takes one.
                (1, QT_TRANSLATE_NOOP("Settings", "One switch, timed")),
            ],
            self._switch_keys,
        )
        with rows.only_while(lambda settings: settings.switches):
            rows.amount(
                "scan_ms",
                #: How long each choice is offered to a single switch.
                QT_TRANSLATE_NOOP("Settings", "Seconds per timed step"),
                unit=1000,
            )
            rows.check(
                "pointer_switch",
                QT_TRANSLATE_NOOP("Settings", "A click or a touch anywhere is a switch"),
                QT_TRANSLATE_NOOP(
                    "Settings", "With two switches, the left button steps on and the right chooses."
                ),
            )
        rows.button("keys", lambda: self._keymap.actions["keys"].text, self._show_keys)

    def _switch_keys(self) -> str:
        #: Both placeholders are keys. To step on is to offer the next choice.
        text = translate(
            "Settings", "{step} steps on and {choose} chooses. With one switch, either key chooses."
        )
        return text.format(
            step=self._keymap.key_of("switch_next"),
            choose=self._keymap.key_of("switch_choose"),
        )

    def _show_keys(self) -> None:
        dialog = KeysDialog(self, self._keymap)
        dialog.finished.connect(self._retranslate)
        dialog.open()
