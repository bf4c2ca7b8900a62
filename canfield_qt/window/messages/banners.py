"""Decides what the game's banner shows: a win, a pause, a dead end, or an unproven deal."""

from PySide6.QtCore import QObject, QTimer

from canfield_qt.model.reports import Change, NotProven, Played, Report, Standing, Started
from canfield_qt.model.session import retreats_in_file
from canfield_qt.storage.attempt import Ending
from canfield_qt.window.actions.parts import Parts
from canfield_qt.window.messages.banner import Button
from canfield_qt.window.messages.callouts import Callouts
from canfield_qt.window.messages.win_figures import win_figures
from canfield_qt.wording.grammar import translate
from canfield_qt.wording.narration import dead_end, narrate, result


class Banners(QObject):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.area)
        self._parts, self._banner = parts, parts.area.game_banner
        self._callouts = Callouts(parts)
        self._win: Standing | None = None
        self._not_proven: NotProven | None = None
        self._dead_end_open = False
        parts.model.coach.start_proven.connect(self._lift_doubt)
        parts.model.coach.way_back_changed.connect(self.retranslate)
        parts.model.activities.changed.connect(self.retranslate)
        parts.table.view.table_scene.animator.landed.connect(self._banner.unveil)
        parts.table.view.action_asked.connect(parts.dispatcher.run)

    def follow(self, report: Report) -> None:
        self._callouts.follow(report)
        if isinstance(report, NotProven):
            self._not_proven = report
        elif isinstance(report, Change):
            standing = report.standing
            tells = not standing.guided
            self._win = standing if tells and standing.position.is_won else None
            still_open = self._dead_end_open and standing.stuck
            self._dead_end_open = tells and (standing.newly_stuck or still_open)
            is_over = standing.stuck or standing.position.is_won
            if isinstance(report, Started) or retreats_in_file(report) or is_over:
                self._not_proven = None
        else:
            return
        self.retranslate()
        if self._win and isinstance(report, Played):
            if self._parts.table.view.table_scene.animator.is_landing:
                self._banner.veil()
            QTimer.singleShot(0, self, self._add_records)  # Once the result is stored.

    def close(self) -> bool:
        """Close the uppermost thing on the table. Returns whether there was any."""
        had_aid = self._parts.table.put_aids_away()
        return self._callouts.close() or had_aid or self.close_banner()

    def close_banner(self) -> bool:
        """Close any banner but the win's. Returns whether there was one."""
        had_one = bool(self._not_proven or self._dead_end_open)
        self._not_proven, self._dead_end_open = None, False
        self.retranslate()
        return had_one

    def retranslate(self) -> None:
        deal_another = self._parts.starter.deal_another
        new_game = self._button("new")._replace(press=deal_another)
        if self._parts.table.view.state.paused:
            goes_on = translate("Window", "Press any key, or click, to go on.")
            self._banner.present_card(translate("Window", "Paused"), goes_on, [])
        elif self._win:
            is_daily = (
                self._parts.model.session.attempt.daily_date and self._win.ending is Ending.WON
            )
            buttons = [new_game, *self._buttons("review", "copy_result" if is_daily else "records")]
            figures = win_figures(self._parts, self._win).figures
            self._banner.present_card(*result(self._win), buttons, figures)
        elif self._dead_end_open:
            buttons, way_back = self._buttons("undo"), self._parts.model.coach.has_way_back
            if way_back:
                back = translate("Window", "Back to a winnable position")
                buttons += [self._button("way_back")._replace(text=back), *self._buttons("review")]
            close = Button(translate("Window", "Close"), self.close_banner)
            buttons += [self._button("restart"), new_game, close]
            self._banner.present(*dead_end(way_back), buttons)
        elif self._not_proven:
            #: A button: to leave this deal for one that can be won.
            buttons = [Button(translate("Window", "Take a winnable deal"), deal_another)]
            buttons += self._buttons("autoplay_off") if self._not_proven.autoplay else []
            #: A button: to go on with this game.
            stay = Button(translate("Window", "Play on"), self.close_banner)
            text = narrate(self._not_proven, self._parts.model.settings)
            self._banner.present("", text, [*buttons, stay])
        else:
            self._banner.dismiss()

    def _add_records(self) -> None:
        if self._win:
            self.retranslate()
            if news := win_figures(self._parts, self._win).news:
                self._parts.announcer.add(news)

    def _lift_doubt(self) -> None:
        if self._not_proven:
            self._not_proven = None
            self.retranslate()

    def _buttons(self, *action_ids: str) -> list[Button]:
        return [self._button(id) for id in action_ids]

    def _button(self, action_id: str) -> Button:
        dispatcher = self._parts.dispatcher
        return Button(dispatcher.actions[action_id].name, lambda: dispatcher.press(action_id))
