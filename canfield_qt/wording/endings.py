"""What is said at the end of a game."""

from collections.abc import Iterable

from canfield_qt.engine.cards import DECK
from canfield_qt.engine.position import Position
from canfield_qt.model.reports import Standing
from canfield_qt.storage.attempt import Ending
from canfield_qt.wording.coaching import no_useful_move
from canfield_qt.wording.deals import moves_and_time
from canfield_qt.wording.grammar import listed, number, translate


def ending(end: Standing) -> tuple[str, str]:
    """A title and a sentence, for a game that is won or at a dead end."""
    if not end.position.is_won:
        #: How many cards lie on the foundations. {share} is such as "15 of 52".
        up = translate("Game", "Cards up: {share}.").format(share=share_up(end.position))
        return no_useful_move(), up
    if end.solver_moved_last:
        title = translate("Game", "The coach finished this game.")
    elif end.ending is Ending.SOLVED and end.in_records:
        title = translate("Game", "All cards are up, but the game stays a loss in your records.")
    elif end.helped:
        #: With hints or other answers from the coach.
        title = translate("Game", "You won, with help!")
    else:
        title = translate("Game", "You won!")
    return title, moves_and_time(end.moves, end.seconds)


def share_up(position: Position) -> str:
    #: A large figure, such as "15 of 52". Keep it as short as can be.
    text = translate("Game", "{count} of {all}")
    return text.format(count=number(sum(position.up)), all=number(len(DECK)))


def what_next(choices: Iterable[tuple[str, str]]) -> str:
    """Each choice is the name of a button and its key, which may be empty."""
    #: A button and its key, such as "Undo (U)".
    with_key = translate("Window", "{action} ({key})")
    names = [with_key.format(action=name, key=key) if key else name for name, key in choices]
    #: {choices} is a list of buttons, such as "Next game (F2), Records (Ctrl+E)".
    return translate("Game", "Your choices are: {choices}.").format(choices=listed(names))
