"""Decides what the game's banner shows: the end card, a pause, or the offer of another deal."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from canfield_qt.input.dispatcher import Dispatcher
from canfield_qt.model.activities.pause import Pause
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.reports import Change, NotProven, Origin, Played, Report, Standing, Started
from canfield_qt.model.session import retreats_in_file
from canfield_qt.table.presenter import TablePresenter
from canfield_qt.window.messages.announcer import Announcer
from canfield_qt.window.messages.banner import BannerButton
from canfield_qt.window.messages.end_card import end_card
from canfield_qt.window.messages.game_banner import GameBanner
from canfield_qt.wording import levels
from canfield_qt.wording.grammar import message, translate
from canfield_qt.wording.narration import how_to_go_on, narrate


class GameNews(QObject):
    def __init__(
        self,
        banner: GameBanner,
        model: AppModel,
        table: TablePresenter,
        dispatcher: Dispatcher,
        announcer: Announcer,
        deal_another: Callable[[], None],
    ) -> None:
        super().__init__(banner)
        self._banner, self._model, self._table = banner, model, table
        self._dispatcher, self._announcer, self._deal_another = dispatcher, announcer, deal_another
        self._end: Standing | None = None  # The win or the dead end that the card tells of.
        self._not_proven: NotProven | None = None
        self._easier_offer = ""  # To a player who has left a run of games before their ends.
        model.coach.start_proven.connect(self._lift_doubt)
        model.coach.way_back_changed.connect(self._offer_way_back)
        model.activities.changed.connect(self.refresh)
        table.landed.connect(banner.unveil)

    def follow(self, report: Report) -> None:
        if isinstance(report, NotProven):
            self._not_proven = report
            self.refresh()
        elif isinstance(report, Change):
            standing, self._easier_offer = report.standing, ""
            if isinstance(report, Started) and report.origin is Origin.DEALT and not self._end:
                self._model.once_reported(self._offer_easier_deal)
            just_ended = not standing.guided and (standing.position.is_won or standing.newly_stuck)
            still_stuck = standing.stuck and self._end and not standing.guided
            self._end = standing if just_ended or still_stuck else None
            if isinstance(report, Started) or retreats_in_file(report) or just_ended:
                self._not_proven = None
            if just_ended:  # The card shows the records, so it waits until the result is in them.
                self._model.once_reported(partial(self._tell_end, isinstance(report, Played)))
            else:
                self.refresh()

    def close(self) -> bool:
        """Close any banner but that of a win. Returns whether there was one."""
        was_asking = bool(self._not_proven or self._easier_offer)
        self._not_proven, self._easier_offer = None, ""
        self.refresh()
        return self._close_dead_end() or was_asking

    def refresh(self) -> None:
        if isinstance(self._model.activities.current, Pause):
            goes_on = how_to_go_on(self._model.in_use.device)
            self._banner.present_card(translate("Window", "Paused"), goes_on, [])
        elif self._end:
            card = end_card(self._end, self._model)
            buttons = [self._button(id) for id in card.actions]
            if self._end.position.is_won:
                self._banner.present_card(card.title, card.text, buttons, card.tallies, card.note)
            else:  # The player will want to study the columns, so this lies under them.
                self._banner.present(card.title, message(card.text, card.note), buttons)
        elif self._not_proven:
            #: A button: to leave this deal for one that can be won.
            buttons = [BannerButton(translate("Window", "Take a new deal"), self._deal_another)]
            buttons += [self._button("autoplay_off")] * self._not_proven.autoplay
            text = narrate(self._not_proven, self._model.settings)
            self._banner.present("", text, [*buttons, self._stay()])
        elif self._easier_offer:
            buttons = [self._button("easier_deal"), self._stay()]
            self._banner.present("", self._easier_offer, buttons)
        else:
            self._banner.dismiss()

    def _tell_end(self, by_move: bool) -> None:
        self.refresh()
        if self._end:
            if by_move and self._table.is_landing:
                self._banner.veil()
            card = end_card(self._end, self._model)
            news = card.news if by_move else ""
            session = self._model.session
            level = "" if session.is_level_chosen else levels.level_sentence(session.shown_level)
            choices = self._announcer.offer(card.actions)
            self._announcer.complete(message(level if by_move else "", news, card.note, choices))

    def _offer_easier_deal(self) -> None:
        if easier := self._model.growth.easier_deal:
            self._easier_offer = levels.easier_offer(easier)
            self.refresh()
            choice = self._announcer.offer(["easier_deal"])
            self._announcer.complete(message(self._easier_offer, choice))

    def _offer_way_back(self) -> None:
        """In a resumed game the proof can come after the choices have been told."""
        told = [button.text for button in self._banner.offers]
        self.refresh()
        if self._end and told != [button.text for button in self._banner.offers]:
            choices = self._announcer.offer(end_card(self._end, self._model).actions)
            self._announcer.complete(choices)

    def _close_dead_end(self) -> bool:
        if is_open := bool(self._end and self._end.stuck):
            self._end = None
            self.refresh()
        return is_open

    def _lift_doubt(self) -> None:
        if self._not_proven:
            self._not_proven = None
            self.refresh()

    def _stay(self) -> BannerButton:
        #: A button: to go on with this game.
        return BannerButton(translate("Window", "Play on"), self.close)

    def _button(self, action_id: str) -> BannerButton:
        dispatcher = self._dispatcher
        return BannerButton(
            dispatcher.actions[action_id].name, partial(dispatcher.press, action_id)
        )
