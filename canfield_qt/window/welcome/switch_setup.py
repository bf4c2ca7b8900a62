"""Takes the player's switch, and asks by that switch alone how they want to play."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QAbstractButton, QApplication, QPushButton, QWidget

from canfield_qt.input.keymap import Keymap
from canfield_qt.input.presses import Press
from canfield_qt.input.stream import InputStream
from canfield_qt.input.switches import CHOOSE, STEP, keep_switch
from canfield_qt.model.preferences import Preferences
from canfield_qt.output.control_names import introduction
from canfield_qt.window.dialogs.base import Dialog
from canfield_qt.window.welcome.resting_pointer import RestingPointer
from canfield_qt.window.widgets.labels import plain_label
from canfield_qt.wording.grammar import as_sentence, duration, message, translate

# How long each answer is offered. A round without a press may have been too quick for the player.
ROUNDS_MS = (3000, 5000, 8000)
_SECONDS_A_STEP = (8, 4, 2, 1)

_Answers = dict[str, Callable[[], object]]


class SwitchSetup(Dialog):
    """Nothing changes until the last question is answered.

    Given a press that nobody asked for, it first asks whether that was a switch. That player may
    have no other way to follow the questions, so they are spoken, though the voice is off.
    """

    declined = Signal()  # The player has answered with the same key that it is no switch.
    timed_out = Signal()

    def __init__(
        self,
        parent: QWidget,
        preferences: Preferences,
        keymap: Keymap,
        stream: InputStream,
        unasked: Press | None = None,
    ) -> None:
        super().__init__(parent, translate("Welcome", "Play with one switch"), ems=(26, 0))
        self._preferences, self._keymap, self._stream = preferences, keymap, stream
        self._switch = unasked
        self._is_in_doubt = unasked is not None
        self._chosen: dict[str, Any] = {"switches": 1}
        self._answers: list[QPushButton] = []
        self._steps = 0
        self._pointer = RestingPointer(self, self._awaits_click)
        self._timer = QTimer(self, singleShot=True)
        self._timer.setObjectName("step")
        self._timer.timeout.connect(self._step)
        self._question, self._how = plain_label(style="heading"), plain_label()
        for label in (self._question, self._how):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.body.addWidget(label)
        self.buttons.hide()
        stream.pressed.connect(self._follow_press)
        self.speech.finished.connect(self._time_from_now)
        if unasked:
            self.speech.lend_voice(True)
            self._ask_whether_switch()
        else:
            self._ask_for_switch()

    def done(self, result: int) -> None:
        self._timer.stop()
        self.speech.lend_voice(False)
        super().done(result)

    def _ask_for_switch(self) -> None:
        self._ask(
            #: A switch is a single large button, for players who cannot use keys or a mouse.
            translate("Welcome", "Press your switch now."),
            {translate("Welcome", "Cancel"): self.reject},
            translate("Welcome", "It can be any key, mouse button or joystick button."),
        )

    def _ask_whether_switch(self) -> None:
        # No comes first, so that one more press takes anybody else where they were going.
        self._ask(
            translate("Welcome", "Do you play with a switch?"),
            {
                translate("Welcome", "No, I don't use a switch"): partial(
                    self.finish, self.declined.emit
                ),
                translate("Welcome", "Yes, that was my switch"): self._ask_speed,
            },
        )

    def _ask_speed(self) -> None:
        self._is_in_doubt = False
        self._ask(
            #: The game offers a switch its choices one after another, each for this long.
            translate("Welcome", "How long should each choice wait for you?"),
            {duration(each): partial(self._take_speed, each) for each in _SECONDS_A_STEP},
        )

    def _take_speed(self, seconds: int) -> None:
        self._chosen["scan_ms"] = 1000 * seconds
        is_only_lent = self.speech.uses_voice and self._preferences.settings.own_voice == "off"
        if not is_only_lent:
            self._keep()
            return
        self._ask(
            translate("Welcome", "Should the game be read aloud?"),
            {
                translate("Welcome", "Yes, read it aloud"): partial(self._keep, own_voice="on"),
                translate("Welcome", "No, don't read it aloud"): self._keep,
            },
        )

    def _keep(self, **more: str) -> None:
        switch, keymap = self._switch, self._keymap
        assert switch
        known = {key for id in (STEP, CHOOSE) for key in keymap.keys(keymap.actions[id])}
        if known.isdisjoint(switch.names):
            keep_switch(switch, keymap, self._preferences)
        self._pointer.let_go()
        self._preferences.change(**self._chosen, **more)
        self.accept()
        self.speech.say(translate("Welcome", "Switch play is on."), window=self.parentWidget())

    def _ask(self, question: str, answers: _Answers, how: str = "") -> None:
        self._question.setText(question)
        #: The answers are marked one after another.
        self._how.setText(
            how or translate("Welcome", "Press the same button when your answer comes.")
        )
        old, self._answers = self._answers, [self._answer(*each) for each in answers.items()]
        self._steps = 0
        self._offer()
        for button in old:
            self.body.removeWidget(button)
            button.hide()
            button.deleteLater()
        self.speech.reader.allow_for(introduction(self))
        if self.isVisible():  # The question is the news, and the focus alone would not tell it.
            if self.speech.uses_voice:
                self.speech.narrate(question)
            else:
                self.say(message(question, as_sentence(self._answers[0].text())))
            self.fit()

    def _answer(self, text: str, take: Callable[[], object]) -> QPushButton:
        button = QPushButton(text)
        button.setObjectName("choiceButton")
        button.clicked.connect(lambda: take())
        self.body.addWidget(button)
        button.show()
        return button

    def _offer(self) -> None:
        rounds, index = divmod(self._steps, len(self._answers))
        if rounds == len(ROUNDS_MS):
            self.reject()
            self.timed_out.emit()
            return
        self._answers[index].setFocus(Qt.FocusReason.TabFocusReason)
        if self._switch:
            self._timer.start(ROUNDS_MS[rounds])

    def _time_from_now(self) -> None:
        if self._timer.isActive():
            self._timer.start()

    def _step(self) -> None:
        if self.speech.is_speaking or not self.isActiveWindow():
            self._timer.start()
        else:
            self._steps += 1
            self._offer()

    def _awaits_click(self) -> bool:
        is_click = self._switch is None or self._switch.is_click
        return is_click and not (self._pointer.has_moved and _is_on_button(QCursor.pos()))

    def _follow_press(self, press: Press) -> None:
        if press.is_repeat or not (press.names and self.isVisible()):
            return
        if press.at is not None and self._pointer.is_aimed(press) and _is_on_button(press.at):
            self._pointer.let_go()
        elif not self._switch:
            if press.can_be_switch:
                self._stream.capture(self, self._take_switch)
        elif press.names == self._switch.names:
            self._stream.capture(self, self._take_answer)
        elif self._is_in_doubt:  # Whoever has a second key needs no switch.
            self._stream.capture(self, lambda _: self.reject())
        elif not press.is_click:  # A helper is choosing with the keyboard.
            self._timer.stop()

    def _take_switch(self, press: Press) -> None:
        self._switch = press
        self._ask_speed()

    def _take_answer(self, _: Press) -> None:
        if not self._timer.isActive():  # A stray key has stopped the offers.
            self._offer()
        elif isinstance(offered := self.focusWidget(), QPushButton):
            offered.click()


def _is_on_button(point: QPoint) -> bool:
    return isinstance(QApplication.widgetAt(point), QAbstractButton)
