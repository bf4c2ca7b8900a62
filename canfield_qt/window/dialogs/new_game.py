"""The New game dialog."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QLineEdit, QRadioButton, QWidget

from canfield_qt.engine.family import FAMILY, RELATIVES, Rules
from canfield_qt.engine.reading import read_deal_number
from canfield_qt.model.app_model import AppModel
from canfield_qt.solver.verdict import Level, levels_of
from canfield_qt.storage.attempt import Attempt
from canfield_qt.storage.setting_fields import GROWS
from canfield_qt.window.dialogs.base import Dialog, Page
from canfield_qt.window.game_starter import GameStarter
from canfield_qt.window.widgets.form import Form
from canfield_qt.window.widgets.labels import Note, plain_label
from canfield_qt.wording.family import game_line, game_name
from canfield_qt.wording.grammar import message, translate
from canfield_qt.wording.leaving import leaving_warning
from canfield_qt.wording.levels import description


class NewGameDialog(Dialog):
    def __init__(self, parent: QWidget, model: AppModel, starter: GameStarter) -> None:
        super().__init__(parent, translate("NewGame", "New game"), ems=(32, 0))
        self._model, self._starter = model, starter
        current = model.session.in_progress
        # A daily deal does not count as the choice of a game.
        relative = model.settings.relative if current.daily_date else ""
        self._rules = RELATIVES.get(relative, current.rules)
        self._level_to_keep = model.settings.level
        self.finished.connect(self._keep_level)

        form = Form()
        self.games = {rules: self._add_game(form, rules) for rules in FAMILY}
        self._add_fields(form)
        form.setContentsMargins(0, 0, 0, 0)
        form.add_stretch()
        self.body.addWidget(Page(form), stretch=1)
        self.complaint = Note(style="warning")
        self.complaint.hide()
        self.body.addWidget(self.complaint)
        # It lies below the list, so that its coming and going moves nothing under the pointer.
        self.warning = self.add_statement(self._warning(), style="warning")

        #: A button: to go on with the unfinished game of the kind that is chosen.
        self.resume = self.add_button(translate("NewGame", "Continue"), self._resume, default=True)
        #: A button: to deal the cards.
        self.deal = self.add_button(translate("NewGame", "Deal"), self._deal, default=True)
        self.daily = self.add_button(translate("NewGame", "Today's deal"), self._deal_daily)
        self.add_cancel()
        self._show_game()
        self.games[self._rules].setFocus()

    def _add_game(self, form: Form, rules: Rules) -> QRadioButton:
        button = QRadioButton(game_name(rules))
        #: A game's name and what sets it apart, as a screen reader says them.
        name = translate("NewGame", "{game}: {line}")
        button.setAccessibleName(name.format(game=game_name(rules), line=game_line(rules)))
        button.setChecked(rules == self._rules)
        button.toggled.connect(partial(self._choose_game, rules))
        form.add_choice(button, Note(game_line(rules)))
        return button

    def _add_fields(self, form: Form) -> None:
        self.level = QComboBox()
        self.level.currentIndexChanged.connect(self._choose_level)
        self.number = QLineEdit()
        # Its first focus would move the caret, and then Orca 43 would not name the field.
        self.number.selectAll()
        self.number.textChanged.connect(self._show_choices)
        note = translate("NewGame", "Leave the number empty to get a deal that can be won.")
        self.number.setAccessibleDescription(note)
        for name, field in (
            (translate("NewGame", "Level"), self.level),
            (translate("NewGame", "Deal number"), self.number),
        ):
            field.setAccessibleName(name)
            form.add_field(plain_label(name, wrap=False), field)
        self._note = Note(note)
        form.add_note(self._note)

    @property
    def _waiting(self) -> Attempt | None:
        """The chosen game's unfinished one, if that is set aside."""
        unfinished = self._model.session.unfinished(self._rules)
        return None if unfinished is self._model.session.in_progress else unfinished

    def _warning(self) -> str:
        """What a deal would cost. With this in view, there is no second question."""
        #: "Continue" is the button of that name.
        waits = translate("NewGame", "Choose Continue to go back to your unfinished game.")
        warning = leaving_warning(self._model.session, self._rules)
        return message(waits if self._waiting else "", warning)

    def _choose_game(self, rules: Rules, is_chosen: bool) -> None:
        if is_chosen:
            self._rules, before = rules, self.warning.text()
            self._show_game()
            self.fit()
            if self.warning.text() not in ("", before):
                self.say(self.warning.text(), after=True)

    def _show_game(self) -> None:
        with QSignalBlocker(self.level):  # The setting stays, though this game lacks its level.
            self.level.clear()
            for level in [GROWS] * self._rules.is_canfield + [*map(str, levels_of(self._rules))]:
                self.level.addItem(description(level), level)
            chosen = self._model.settings.level
            if chosen == GROWS and not self._rules.is_canfield:
                chosen = Level.GENTLE.value
            self.level.setCurrentIndex(max(self.level.findData(chosen), 0))
        self.warning.setText(self._warning())
        self.warning.setVisible(bool(self.warning.text()))
        self.daily.setEnabled(self._rules.is_canfield)
        self._show_choices()

    def _show_choices(self) -> None:
        has_number, can_resume = bool(self.number.text().strip()), self._waiting is not None
        self.level.setEnabled(not has_number)
        self.resume.setVisible(can_resume)
        (self.resume if can_resume and not has_number else self.deal).setDefault(True)

    def _choose_level(self) -> None:
        # It applies at once, so that the worker has a head start.
        self._model.preferences.change(level=self.level.currentData())

    def _keep_level(self) -> None:
        self._model.preferences.change(level=self._level_to_keep)

    def _resume(self) -> None:
        if waiting := self._waiting:
            self.finish(partial(self._starter.resume, waiting))

    def _deal_daily(self) -> None:
        self.finish(partial(self._starter.deal_daily, self._rules))

    def _deal(self) -> None:
        dealer, typed = self._model.dealer, self.number.text().strip()
        if not typed:
            self._level_to_keep = self._model.settings.level
            self.finish(partial(dealer.new_game, self._rules))
        elif number := read_deal_number(typed):
            self.finish(partial(dealer.deal_number, number, self._rules))
        else:
            complaint = translate("NewGame", "A deal number is a whole number from 1 to 999999999.")
            self.complaint.setText(complaint)
            self._note.hide()
            self.complaint.show()
            self.fit()
            self.number.setFocus()
            self.say(complaint, after=True)
