"""What starting another game would do to the games that can go on."""

from canfield_qt.engine.family import Rules
from canfield_qt.model.session import Session, is_at_dead_end
from canfield_qt.storage.attempt import Ending
from canfield_qt.wording.family import game_name
from canfield_qt.wording.grammar import message, translate


def leaving_warning(session: Session, rules: Rules | None = None) -> str:
    """What a new deal of these rules would cost or, with none, what any other game would.

    Empty if nothing would be lost. A game that is over is left without a word.
    """
    return message(_of_closing(session), _of_losing(session, rules) if rules else "")


def _of_closing(session: Session) -> str:
    """Only a game whose result is still to come is set aside."""
    current = session.in_progress
    # A win that is in the records can be reviewed from there, whatever has been undone since.
    has_recorded_win = current.in_records and current.ending is Ending.WON
    is_over = has_recorded_win or current.game.position.is_won or is_at_dead_end(current.game)
    if is_over or current.is_unfinished or not current.begun:
        return ""
    if not current.in_records:
        return translate("Game", "The game in progress will be closed. It is not in your records.")
    return translate(
        "Game", "The game in progress will be closed. It stays a loss in your records."
    )


def _of_losing(session: Session, rules: Rules) -> str:
    unfinished = session.unfinished(rules)
    if unfinished is session.in_progress:
        loss = translate("Game", "Leaving the game in progress counts as a loss.")
        return "" if is_at_dead_end(unfinished.game) else loss
    #: {mode} is a name such as "Draw 3" or "Rainbow". That game is not the one on the table.
    loss = translate("Game", "If you deal, your unfinished game of {mode} will count as a loss.")
    return loss.format(mode=game_name(rules)) if unfinished else ""
