"""Switch play: one switch steps through the choices, or a timer does, and the other chooses."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QObject, QRect, QTimer, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from canfield_qt.engine.rules import Move
from canfield_qt.model.preferences import Preferences
from canfield_qt.output.speech import Speech
from canfield_qt.wording.grammar import message, translate

_IDLE_ROUNDS = 3  # Timed scanning then rests until the next press.


class Choice(NamedTuple):
    """One offer. It opens further choices, or does something, or with neither goes back."""

    text: str
    take: Callable[[], object] | None = None
    opens: "Choices | None" = None
    leaves: bool = False  # After `take`, go back to the choices that led here.
    move: Move | None = None
    control: QWidget | None = None
    part: QRect | None = None  # Only this part of the control is meant, such as one tab.
    labelled: bool = False  # Ringing the control does not show what this choice does.


Choices = Callable[[], list[Choice]]  # It is asked anew each time, as what is on offer changes.


@dataclass
class _Level:
    choices: Choices
    index: int = 0
    text: str = ""  # The offer is found again by this text when the choices change.
    has_news: bool = False  # Choices have arrived at the front, so the next step goes there.


class Scanner(QObject):
    """Offers are never queued: the one that is spoken is always the one that a press takes."""

    offered = Signal()

    def __init__(self, preferences: Preferences, speech: Speech) -> None:
        super().__init__(speech)
        self._preferences, self._speech = preferences, speech
        self.window: QWidget | None = None
        self.choices: list[Choice] = []
        self.resting = False
        self._levels: list[_Level] = []
        self._idle_steps = 0
        self._unspoken = False
        self._is_known = False  # The player has had this offer, and may be about to take it.
        self._message = ""  # The one that the next offer follows.
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._tick)
        speech.sent.connect(self._timer.stop)
        speech.finished.connect(self._go_on)

    @property
    def choice(self) -> Choice | None:
        return self.choices[self._levels[-1].index] if self.choices else None

    @property
    def text(self) -> str:
        if self.resting:
            #: A player with a switch is offered choices one by one. That has stopped, as none was
            #: taken.
            return translate("Switch", "The choices have paused. Press your switch to go on.")
        return self.choice.text if self.choice else ""

    def scan(self, window: QWidget, choices: Choices) -> None:
        """Begin with the first of these."""
        self.window, self._levels = window, [_Level(choices)]
        self._idle_steps, self.resting, self._is_known = 0, False, False
        self._offer(waits=True)

    def lead_on_to(self, window: QWidget, choices: Choices) -> None:
        """Go to the first of these with the next step, as an offer must not change by itself."""
        if self._is_known and not self.resting:
            self._levels[0].choices, self._levels[0].has_news = choices, True
        else:
            self.scan(window, choices)

    def stop(self) -> None:
        self.window, self._levels, self.resting = None, [], False
        self._offer(waits=True)

    def offer_again(self, after_message: str = "") -> None:
        """Stay on the choice, which may read otherwise now, and say it once all else is said."""
        self._message = after_message or self._message
        if not self.resting:
            self._offer(waits=True)

    def press_next(self) -> None:
        if self._preferences.settings.switches == 2 and self.choices[1:]:
            self._advance()
        else:
            self.press_choose()

    def press_choose(self) -> None:
        self._idle_steps, choice = 0, self.choice
        if self.resting:
            self.resting = False
        elif choice is None:
            return
        elif choice.opens:
            self._levels.append(_Level(choice.opens))
        else:
            if choice.leaves or not choice.take:
                self._levels.pop()
                self._offer(waits=True, speaks=False)
            if choice.take:
                self._timer.stop()
                self._speech.interrupt()
                self._is_known = False
                choice.take()
                self._offer(waits=True)
                return
        self._offer(waits=False)

    def _advance(self) -> None:
        if self.choices:
            level = self._levels[-1]
            level.index = 0 if level.has_news else (level.index + 1) % len(self.choices)
            level.text, level.has_news = self.choices[level.index].text, False
            self._offer(waits=False)

    def _tick(self) -> None:
        self._idle_steps += 1
        self.resting = self._idle_steps >= _IDLE_ROUNDS * len(self.choices)
        self._advance()

    def _offer(self, *, waits: bool, speaks: bool = True) -> None:
        self._timer.stop()
        before = self.choices
        self._look()
        # A lone offer is not said again after every message.
        is_news = self._unspoken or [each.text for each in before] != [self.text]
        self._unspoken = bool(self.choices) and speaks and is_news
        if not waits:
            self._message = ""
            self._speak()
        elif self._unspoken:
            self._speech.expect_finished()

    def _look(self) -> None:
        is_shown = self.window and isValid(self.window) and self.window.isVisible()
        level = self._levels[-1] if self._levels and is_shown else None
        self.choices = level.choices() if level else []
        if level and (texts := [choice.text for choice in self.choices]):
            level.index = level.index if level.index < len(texts) else 0
            if texts[level.index] != level.text and level.text in texts:
                level.index = texts.index(level.text)
            level.text = texts[level.index]
        self.offered.emit()

    def _go_on(self) -> None:
        """Time the step from the end of the speech, or the wrong offer would be chosen."""
        if self._unspoken:
            self._look()  # A page that has just been built shows its controls a moment later.
            self._speak()
        elif self._preferences.settings.switches == 1 and self.choices[1:] and not self.resting:
            self._timer.start(self._preferences.settings.scan_ms)

    def _speak(self) -> None:
        # A braille line holds one message, and the result of the move must stay on it.
        result = self._message if self._preferences.settings.verbosity == "braille" else ""
        self._unspoken, self._is_known, self._message = False, True, ""
        self._speech.say(message(result, self.text), window=self.window)
