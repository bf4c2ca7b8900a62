"""The Coach menu."""

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.input.actions import Menu
from canfield_qt.model.activities.show_me import ShowMe
from canfield_qt.window.actions.rows import action, is_unfinished
from canfield_qt.window.parts import Parts
from canfield_qt.wording.grammar import translate


def _show_solution(parts: Parts) -> None:
    from canfield_qt.window.dialogs.confirm import confirm

    model, attempt = parts.model, parts.model.session.attempt

    def start() -> None:
        model.activities.start(ShowMe(model.session, model.coach))

    if attempt.in_records and attempt.ending is None:
        confirm(
            parts.window,
            translate("Dialog", "Show the solution?"),
            translate("Dialog", "Once the solver has made a move, the game counts as a loss."),
            translate("Dialog", "Show me"),
            start,
        )
    else:
        start()


# fmt: off
MENU = Menu(QT_TRANSLATE_NOOP("Action", "Coach"), (
    action("hint", QT_TRANSLATE_NOOP("Action", "Hint"), "H",
           lambda p: p.model.coach.give_hint(), is_unfinished),
    action("play_hint", QT_TRANSLATE_NOOP("Action", "Play the hint"), "Shift+H",
           lambda p: p.model.coach.play_hint(), is_unfinished),
    None,
    action("winnable", QT_TRANSLATE_NOOP("Action", "Can I still win?"), "K",
           lambda p: p.model.coach.judge(), is_unfinished),
    action("way_back", QT_TRANSLATE_NOOP("Action", "Back to a winnable position"), "Shift+K",
           lambda p: p.model.coach.go_back(),
           lambda p: is_unfinished(p) and p.model.session.game.done),
    None,
    action("show_me", QT_TRANSLATE_NOOP("Action", "Show me the solution"), "",
           _show_solution, is_unfinished),
))
# fmt: on
