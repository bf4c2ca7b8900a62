"""Opens the dialogs and the panels. Each is loaded on first use, which keeps the start quick."""

import logging
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLineEdit, QWidget

from canfield_qt.engine.game import Game
from canfield_qt.input.table_input import TableInput
from canfield_qt.look.look import Look
from canfield_qt.output.speech import Speech
from canfield_qt.solver.coach.why import Why
from canfield_qt.solver.review.kinds import Kind
from canfield_qt.storage.practice import OwnError
from canfield_qt.window.actions.parts import Parts

if TYPE_CHECKING:
    from canfield_qt.window.voice.narrator import Narrator
    from canfield_qt.window.widgets.why_view import WhyView


def confirm(parent: QWidget, title: str, text: str, yes: str, then: Callable[[], object]) -> None:
    from canfield_qt.window.dialogs.confirm import confirm

    confirm(parent, title, text, yes, then)


def new_game(parts: Parts) -> None:
    from canfield_qt.window.dialogs.new_game import NewGameDialog

    NewGameDialog(parts.window, parts.model, parts.starter).open()


def records(parts: Parts, *, at_calendar: bool = False) -> None:
    from canfield_qt.window.records.dialog import RecordsDialog

    uses = parts.window, parts.model, parts.starter, parts.files, partial(review, parts)
    RecordsDialog(*uses, partial(puzzles, parts), at_calendar=at_calendar).open()


def back_up(parts: Parts, *, restores: bool = False) -> None:
    from canfield_qt.window.files.backups import Backups

    uses = parts.window, parts.model, parts.folders, parts.appearance, parts.files
    backups = Backups(*uses, parts.announcer, parts.notices)
    (backups.choose_restore if restores else backups.choose_backup)()


restore = partial(back_up, restores=True)


def settings(parts: Parts) -> None:
    from canfield_qt.window.settings.dialog import SettingsDialog

    parts.appearance.reload_themes()
    SettingsDialog(parts.window, parts.model.preferences, parts.appearance, parts.keymap).open()


def keys(parts: Parts) -> None:
    from canfield_qt.window.settings.keys import KeysDialog

    KeysDialog(parts.window, parts.keymap).open()


def legal_moves(parts: Parts) -> None:
    from canfield_qt.window.dialogs.lists import MovesDialog

    MovesDialog(parts.window, parts.model, parts.dispatcher.play).open()


def next_pass(parts: Parts, rows: list[str]) -> None:
    from canfield_qt.window.dialogs.lists import NextPassDialog

    NextPassDialog(parts.window, rows).open()


def log(parts: Parts) -> None:
    from canfield_qt.window.dialogs.lists import LogDialog

    LogDialog(parts.window, parts.announcer.log).open()


def find_card(parts: Parts) -> None:
    from canfield_qt.window.dialogs.find_card import FindCardDialog

    FindCardDialog(parts.window, parts.model.session.standing, parts.tell).open()


def review(parts: Parts, game: Game | None = None) -> None:
    from canfield_qt.window.panels.review import open_review

    open_review(parts.panels, parts.model, game)


def show_me(parts: Parts) -> None:
    from canfield_qt.window.panels.show_me import show_solution

    show_solution(parts.panels, parts.model)


def lesson(parts: Parts) -> None:
    from canfield_qt.window.panels.lesson import open_lesson

    open_lesson(parts.panels, parts.model, parts.speech, parts.starter.follow_lesson)


def puzzles(
    parts: Parts, theme: Kind | None = None, leads_to: Callable[[], object] | None = None
) -> None:
    from canfield_qt.window.panels.puzzles import open_puzzles

    open_puzzles(parts.panels, parts.model, theme, leads_to=leads_to)


def own_puzzle(parts: Parts, error: OwnError | None) -> None:
    """Try an error of the game on the table again. With none, the review tells of the luck."""
    from canfield_qt.window.panels.puzzles import open_own_puzzle

    if not (error and open_own_puzzle(parts.panels, parts.model, error)):
        review(parts)


def help(parts: Parts) -> None:
    from canfield_qt.window.dialogs.help import HelpDialog

    HelpDialog(parts.window, parts.keymap, parts.appearance.look).open()


def welcome(parts: Parts) -> None:
    from canfield_qt.window.welcome.dialog import WelcomeDialog
    from canfield_qt.window.welcome.first_start import FirstStart

    preferences, inputs = parts.model.preferences, (parts.keymap, parts.stream)
    learn = partial(lesson, parts)
    dialog = WelcomeDialog(parts.window, preferences, parts.appearance, *inputs, learn)
    if preferences.settings.welcome_waits:
        FirstStart(dialog, preferences, *inputs)
    dialog.open()


def switch_play(parts: Parts) -> None:
    from canfield_qt.window.switches.switch_play import SwitchPlay

    takes = parts.model, parts.stream, parts.dispatcher, parts.scanner
    SwitchPlay(*takes, parts.speech, parts.announcer, parts.area, parts.table)


def pad_play(parts: Parts, table: TableInput) -> None:
    from canfield_qt.input.pad.reader import PadReader
    from canfield_qt.window.pad.pad_play import PadPlay

    try:
        reader = PadReader(parts.stream, parts.model.in_use)
    except OSError as error:
        logging.getLogger(__name__).info("No gamepad can be used: %s", error)
    else:
        PadPlay(parts.window, parts.model, reader, table, parts.area, parts.access, _letters)


def _letters(field: QLineEdit) -> None:
    from canfield_qt.window.pad.letters import LettersDialog

    LettersDialog(field).open()


def narrator(speech: Speech) -> "Narrator":
    from canfield_qt.window.voice.narrator import Narrator

    return Narrator(speech)


def why_view(why: Why, look: Look) -> "WhyView":
    from canfield_qt.window.widgets.why_view import WhyView

    return WhyView(why, look)


def about(parts: Parts) -> None:
    from canfield_qt.window.dialogs.about import AboutDialog

    AboutDialog(parts.window).open()
