"""Sends each message to the screen, the speech and the log."""

from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from canfield_qt.input.keymap import Keymap
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.input_in_use import Device
from canfield_qt.model.reports import CursorMoved, JustLost, NotProven, Paused, Report, Started
from canfield_qt.output.speech import Speech
from canfield_qt.wording.endings import what_next
from canfield_qt.wording.grammar import message, translate
from canfield_qt.wording.narration import how_to_go_on, narrate

_LOG_LENGTH = 500
ROUTINE = "routine"  # What a message is about if the eye needs no words for it.


class Announcer(QObject):
    shown = Signal(str, object)  # It carries what it is about: a report, ROUTINE, or else None.

    def __init__(self, model: AppModel, speech: Speech, keymap: Keymap) -> None:
        super().__init__(speech)
        self._preferences, self._coach = model.preferences, model.coach
        self._speech, self._keymap, self._in_use = speech, keymap, model.in_use
        self.log: deque[str] = deque(maxlen=_LOG_LENGTH)
        self._last = ""

    def follow(self, report: Report) -> None:
        settings = self._preferences.settings
        text = narrate(report, settings, self._key_in_use, kept_down=self._coach.kept_down)
        if isinstance(report, CursorMoved):
            self.shown.emit(text, report)  # It is spoken as the name of the focused spot.
        elif isinstance(report, NotProven):
            self.add(text)
        elif isinstance(report, Started) and not settings.welcomed:
            self.tell(message(text, self._way_to_help()), about=report)
            self._preferences.change(welcomed=True)
        elif isinstance(report, Paused) and report.is_paused:
            self.tell(message(text, how_to_go_on(self._in_use.device)), about=report)
        elif text:
            self.tell(text, after=isinstance(report, JustLost), about=report)

    def tell(self, text: str, *, after: bool = False, about: object = None) -> None:
        self._speech.say(text, after=after)
        self.log.append(text)
        self._last = text
        self.shown.emit(text, about)

    def add(self, text: str) -> None:
        """Say what a banner or a panel shows, without cutting the last message off."""
        self._speech.say_notice(text)
        self.log.append(text)
        self._last = text

    def complete(self, text: str) -> None:
        """Add what makes sense only after the last message. The two are then repeated as one."""
        whole = message(self._last, text)
        self.add(text)
        self._last = whole

    def offer(self, action_ids: Iterable[str]) -> str:
        """A sentence that names these actions, each with its key."""
        keymap = self._keymap
        return what_next((keymap.actions[id].name, keymap.key_of(id)) for id in action_ids)

    def repeat(self) -> None:
        self._speech.say(self._last)
        self.shown.emit(self._last, None)

    def _key_in_use(self, action_id: str) -> str:
        """A player with a mouse, a finger or a switch is offered buttons, and told no key."""
        has_keys = self._in_use.device in (Device.KEYBOARD, Device.PAD)
        return self._keymap.key_of(action_id) if has_keys else ""

    def _way_to_help(self) -> str:
        key = self._keymap.key_of("help")
        return translate("Window", "Press {key} for help.").format(key=key) if key else ""
