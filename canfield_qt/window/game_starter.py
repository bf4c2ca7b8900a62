"""Starts or resumes another game. Whatever would end one that can go on asks first."""

from collections.abc import Callable
from datetime import date
from functools import partial

from canfield_qt.engine.family import MODES, Rules, RulesName, rules_of
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.calendar import today
from canfield_qt.model.growth import Easier, level_below
from canfield_qt.model.reports import Declined, Origin
from canfield_qt.storage.attempt import Attempt, Slot
from canfield_qt.storage.records import Result
from canfield_qt.wording.grammar import translate
from canfield_qt.wording.leaving import leaving_warning


class GameStarter:
    def __init__(
        self, model: AppModel, confirm: Callable[[str, str, str, Callable[[], None]], None]
    ) -> None:
        self._model, self._session, self._confirm = model, model.session, confirm

    def deal_another(self) -> None:
        """The next game of the same rules. After a daily deal or a file, one may be waiting."""
        rules = self._session.in_progress.rules
        if self._session.unfinished(rules) is self._session.in_progress:
            self.deal(None, rules)
        else:
            self.turn_to(rules)

    def turn_to(self, rules: Rules) -> None:
        """Resume the unfinished game of these rules, or else deal one."""
        if waiting := self._session.unfinished(rules):
            self.resume(waiting)
        else:
            self.deal(None, rules)

    def deal(self, number: int | None, name: RulesName, level: str = "") -> None:
        """Deal a number, whose level may be known, or without one a proven game."""
        dealer, rules = self._model.dealer, rules_of(name)
        if number is None:
            self.leave_for(partial(dealer.new_game, rules), rules)
        else:
            self.leave_for(partial(dealer.deal_number, number, rules, level), rules)

    def follow_lesson(self) -> None:
        """A forgiving Draw 1 deal, unless that would end an unfinished game."""
        if waiting := self._session.unfinished(MODES[1]):
            self.resume(waiting)
        else:
            self.leave_for(self._model.dealer.deal_forgiving)

    def deal_easier(self) -> None:
        """Take the offer that follows a run of losses."""
        dealer, current = self._model.dealer, self._session.in_progress
        match self._model.growth.easier_deal:
            case Easier.LOWER_LEVEL:
                dealer.deal_grown(current.rules, level_below(current.level))
            case Easier.DRAW_1:
                dealer.deal_forgiving()
            case None:
                self._session.report(Declined.NOT_NOW)

    def deal_daily(self, rules: Rules | None = None, day: date | None = None) -> None:
        """Today's deal, or that day's, where it was left. Only Canfield has daily deals."""
        current = self._session.in_progress
        rules = rules or current.rules
        if not rules.is_canfield:
            rules = MODES[self._model.settings.draw]
        day = day or today()
        if current.slot == Slot(rules, day) and current.ending is None:
            self.resume(current)
        elif waiting := self._session.unfinished(rules, day):
            self.resume(waiting)
        else:
            self.leave_for(partial(self._model.dealer.deal_daily, day, rules))

    def deal_again(self, result: Result) -> None:
        if result.daily_date:
            self.deal_daily(result.rules, result.daily_date)
        elif result.deal_number:
            self.deal(result.deal_number, result.rules, result.level)

    def resume(self, attempt: Attempt) -> None:
        """Show and tell the game in progress, or one that was set aside."""
        start = partial(self._session.start, attempt, Origin.RESUMED)
        if attempt is not self._session.in_progress:
            self.leave_for(start)
            return
        was_on_table = not self._session.is_practice
        self._model.activities.end()
        if was_on_table:
            start()

    def leave_for(self, start: Callable[[], None], rules: Rules | None = None) -> None:
        """Give the rules if `start` deals a game in place of their unfinished one."""
        if warning := leaving_warning(self._session, rules):
            title = translate("Dialog", "Leave this game?")
            self._confirm(title, warning, translate("Dialog", "Leave the game"), start)
        else:
            start()
