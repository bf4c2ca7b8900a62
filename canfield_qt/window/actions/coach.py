"""The Coach menu."""

from functools import partial

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.input.actions import Menu
from canfield_qt.model.activities.activity import Stage
from canfield_qt.model.input_in_use import Device
from canfield_qt.window.actions import openers
from canfield_qt.window.actions.parts import Parts
from canfield_qt.window.actions.rows import action, is_unfinished
from canfield_qt.wording.grammar import translate


def _give_hint(parts: Parts) -> None:
    parts.model.coach.give_hint(or_why=parts.model.in_use.device is Device.KEYBOARD)


def _show_solution(parts: Parts) -> None:
    attempt = parts.model.session.attempt
    if attempt.in_records and attempt.ending is None:
        openers.confirm(
            parts.window,
            translate("Dialog", "Show the solution?"),
            translate("Dialog", "Once the coach has made a move, the game counts as a loss."),
            #: A button: to have the coach play the solution.
            translate("Dialog", "Show me"),
            lambda: openers.show_me(parts),
        )
    else:
        openers.show_me(parts)


def _try_again(parts: Parts) -> None:
    if parts.position.rules.is_canfield:
        parts.model.reviewer.find_costliest(partial(openers.own_puzzle, parts))
    else:
        openers.review(parts)


def _switch_autoplay_off(parts: Parts) -> None:
    parts.model.preferences.change(autoplay=False)
    parts.tell(translate("Coach", "Auto-play is off. You can switch it on again in the settings."))


# fmt: off
#: A menu's title: hints and verdicts, as from a trainer.
MENU = Menu(QT_TRANSLATE_NOOP("Action", "Coach"), (
    action("hint", QT_TRANSLATE_NOOP("Action", "Hint"), "H",
           _give_hint, is_unfinished, stages=Stage.PLAY),
    #: A button on a hint: shows why its move is right.
    action("why", QT_TRANSLATE_NOOP("Action", "Why?"), "",
           lambda p: p.model.coach.tell_why(), lambda p: p.model.coach.hint,
           stages=Stage.PLAY, is_button=True),
    #: Makes the move that the hint gives.
    action("play_hint", QT_TRANSLATE_NOOP("Action", "Play the hint"), "Shift+H",
           lambda p: p.model.coach.play_hint(), is_unfinished, stages=Stage.PLAY, is_button=True),
    action("winnable", QT_TRANSLATE_NOOP("Action", "Can I still win?"), "K",
           lambda p: p.model.coach.judge(), is_unfinished, stages=Stage.PLAY),
    action("way_back", QT_TRANSLATE_NOOP("Action", "Back to where I could win"), "Shift+K",
           lambda p: p.model.coach.go_back(),
           lambda p: is_unfinished(p) and p.model.coach.has_way_back,
           stages=Stage.FREE_PLAY, is_button=True),
    action("autoplay_off", QT_TRANSLATE_NOOP("Action", "Switch auto-play off"), "",
           _switch_autoplay_off, lambda p: p.model.coach.blames_autoplay,
           stages=Stage.OWN_GAME, is_button=True),
    None,
    action("review", QT_TRANSLATE_NOOP("Action", "Review this game"), "V",
           openers.review, lambda p: p.model.session.game.done, stages=Stage.OWN_GAME),
    action("show_me", QT_TRANSLATE_NOOP("Action", "Show me the solution"), "",
           _show_solution, is_unfinished, stages=Stage.OWN_GAME),
    #: A button at the end of a lost game: its costliest mistake becomes a puzzle.
    action("try_again", QT_TRANSLATE_NOOP("Action", "Try that moment again"), "",
           _try_again, lambda p: p.position.rules.is_canfield and p.model.session.game.done,
           stages=Stage.OWN_GAME, is_button=True),
    None,
    action("puzzles", QT_TRANSLATE_NOOP("Action", "Puzzles"), "", openers.puzzles),
))
# fmt: on
