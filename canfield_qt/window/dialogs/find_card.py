"""Asks which card to look for."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from canfield_qt.engine.cards import card_of
from canfield_qt.model.reports import Standing
from canfield_qt.window.dialogs.base import Dialog
from canfield_qt.window.widgets.labels import plain_label
from canfield_qt.window.widgets.views import TextList, headed
from canfield_qt.wording.card_search import cards_called
from canfield_qt.wording.grammar import message, translate
from canfield_qt.wording.names import card_name, short_name
from canfield_qt.wording.seen_cards import where_is

_LONGEST_NAME = 60
_EXAMPLE = card_of(2, 6)


class FindCardDialog(Dialog):
    """Typing narrows the list of all cards, which serves by itself a player who cannot type."""

    def __init__(self, parent: QWidget, standing: Standing, tell: Callable[[str], None]) -> None:
        super().__init__(parent, translate("Dialog", "Find a card"), ems=(30, 22))
        self._standing, self._tell = standing, tell
        #: {card} is a card's whole name, and {short} its two letters.
        prompt = translate("Dialog", "Card, such as {card} or {short}").format(
            card=card_name(_EXAMPLE), short=short_name(_EXAMPLE)
        )
        self.name = QLineEdit(maxLength=_LONGEST_NAME)
        self.name.setAccessibleName(prompt)
        label = plain_label(prompt)
        label.setBuddy(self.name)
        self.list = TextList(translate("Dialog", "Where the cards are"), self._answers())
        self.list.setAlternatingRowColors(True)
        self.body.addWidget(label)
        self.body.addWidget(self.name)
        self.body.addLayout(headed(self.list))
        self.add_button(translate("Dialog", "Find"), self._find, default=True)
        self.add_close()
        self.name.textChanged.connect(self._narrow)
        self.list.itemDoubleClicked.connect(self._find)
        self.name.setFocus()

    def _answers(self) -> list[str]:
        position, seen = self._standing.position, self._standing.seen
        cards = cards_called(self.name.text())
        nothing = translate("Dialog", "No card has that name.")
        return [where_is(position, seen, card) for card in cards] or [nothing]

    def _narrow(self) -> None:
        self.list.clear()
        self.list.addItems(self._answers())
        self.list.setCurrentRow(0)

    def _find(self) -> None:
        answers = self._answers()
        typing = self.name.hasFocus()
        if typing and not self.name.text().strip():
            self.say(self.name.accessibleName())
        elif not cards_called(self.name.text()):
            self.say(answers[0])
            self.name.selectAll()
        else:
            chosen = answers if typing else [answers[self.list.currentRow()]]
            self.finish(partial(self._tell, message(*chosen)))
