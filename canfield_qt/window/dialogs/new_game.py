"""The New game dialog."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QLineEdit, QRadioButton, QWidget

from canfield_qt.engine.family import MODES
from canfield_qt.engine.position import DRAW_MODES
from canfield_qt.engine.reading import read_deal_number
from canfield_qt.model.app_model import AppModel
from canfield_qt.solver.verdict import Level
from canfield_qt.window.dialogs.base import Dialog
from canfield_qt.window.game_starter import GameStarter
from canfield_qt.window.widgets.form import Form
from canfield_qt.window.widgets.labels import Note, plain_label
from canfield_qt.wording.grammar import translate
from canfield_qt.wording.leaving import leaving_warning


class NewGameDialog(Dialog):
    def __init__(self, parent: QWidget, model: AppModel, starter: GameStarter) -> None:
        super().__init__(parent, translate("NewGame", "New game"), ems=(28, 0))
        self._model, self._starter = model, starter
        if warning := leaving_warning(model.session, model.session.in_progress.rules):
            self.add_statement(warning, style="warning")

        self.modes = {
            3: QRadioButton(translate("NewGame", "Draw 3: the classic game")),
            1: QRadioButton(translate("NewGame", "Draw 1: an easier game")),
        }
        form = Form()
        for draw in DRAW_MODES:
            form.add_row(self.modes[draw])

        self.level = QComboBox()
        self.level.addItem(translate("NewGame", "Any winnable deal"), Level.ANY.value)
        #: A level. Plain play is to take the first obvious move.
        self.level.addItem(translate("NewGame", "Gentle: plain play wins"), Level.GENTLE.value)
        #: A level. "Fair" as in a fair contest: it can be won without knowing the hidden cards.
        self.level.addItem(translate("NewGame", "Fair: careful play wins"), Level.FAIR.value)
        self.level.addItem(translate("NewGame", "Hard: needs planning"), Level.HARD.value)
        self.level.setCurrentIndex(self.level.findData(model.settings.level))
        self.level.currentIndexChanged.connect(self._choose_level)
        self.number = QLineEdit()
        # Its first focus would move the caret, and then Orca 43 would not name the field.
        self.number.selectAll()
        self.number.textChanged.connect(self._follow_number)
        note = translate("NewGame", "Leave the number empty for a deal that is proven winnable.")
        self.number.setAccessibleDescription(note)
        for name, field in (
            (translate("NewGame", "Level"), self.level),
            (translate("NewGame", "Deal number"), self.number),
        ):
            field.setAccessibleName(name)
            form.add_field(plain_label(name, wrap=False), field)
        self._note = Note(note)
        form.add_note(self._note)
        self.body.addLayout(form)
        self.complaint = Note(style="warning")
        self.complaint.hide()
        self.body.addWidget(self.complaint)
        self.body.addStretch()
        self._level_to_keep = model.settings.level
        self.finished.connect(self._keep_level)

        #: A button: to deal the cards.
        self.deal = self.add_button(translate("NewGame", "Deal"), self._deal, default=True)
        self.daily = self.add_button(translate("NewGame", "Today's deal"), self._deal_daily)
        self.add_cancel()
        current = self.modes[model.session.position.draw]
        current.setChecked(True)
        current.setFocus()

    def _choose_level(self) -> None:
        # At once, so that the worker has a head start.
        self._model.preferences.change(level=self.level.currentData())

    def _keep_level(self) -> None:
        self._model.preferences.change(level=self._level_to_keep)

    def _follow_number(self, text: str) -> None:
        self.level.setEnabled(not text.strip())

    @property
    def _draw(self) -> int:
        return next(draw for draw, button in self.modes.items() if button.isChecked())

    def _deal_daily(self) -> None:
        self.finish(partial(self._starter.deal_daily, MODES[self._draw]))

    def _deal(self) -> None:
        draw, dealer, typed = self._draw, self._model.dealer, self.number.text().strip()
        number = read_deal_number(typed)
        if not typed:
            self._level_to_keep = self.level.currentData()
        if (number or not typed) and MODES[draw] != self._model.session.in_progress.rules:
            self.finish(partial(self._starter.deal, number, draw))  # The warning was of another.
        elif not typed:
            self.finish(partial(dealer.new_game, draw))
        elif number:
            self.finish(partial(dealer.deal_number, number, draw))
        else:
            complaint = translate("NewGame", "A deal number is a whole number from 1 to 999999999.")
            self.complaint.setText(complaint)
            self._note.hide()
            self.complaint.show()
            self.fit()
            self.number.setFocus()
            self.say(complaint, after=True)
