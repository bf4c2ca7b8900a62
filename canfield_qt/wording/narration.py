"""The one message that answers each report."""

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.events import TurnedOver
from canfield_qt.engine.game import Game
from canfield_qt.engine.position import Pile
from canfield_qt.engine.reading import read_moves
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.reports import (
    Change,
    Coaching,
    CursorMoved,
    Origin,
    PickedUp,
    Played,
    PutBack,
    Report,
    Restarted,
    Started,
    Undone,
    WentBack,
)
from canfield_qt.model.session import Session
from canfield_qt.storage.attempt import Ending
from canfield_qt.wording import coaching, moves, piles
from canfield_qt.wording.grammar import duration, message, translate
from canfield_qt.wording.moves import Verbosity
from canfield_qt.wording.names import card_name, mode_name
from canfield_qt.wording.refusals import refusal


def narrate(report: Report, model: AppModel) -> str:
    session, position = model.session, model.session.position
    if isinstance(report, Change):
        return message(_change(report, model), _standing(session))
    if isinstance(report, Coaching):
        return coaching.coaching(report, position, autoplay=model.settings.autoplay)
    if isinstance(report, PickedUp):
        return moves.holding(report.cards)
    if isinstance(report, PutBack):
        return moves.put_back(report.cards)
    if isinstance(report, CursorMoved):
        return piles.place_name(position, model.hand.cursor)
    return refusal(report, position)


def _change(report: Change, model: AppModel) -> str:
    session, verbosity = model.session, Verbosity(model.settings.verbosity)
    position = session.position
    match report:
        case Started():
            return _started(report, session.game)
        case Played(outcome, redone):
            return message(
                translate("Game", "Redone.") if redone else "",
                moves.turn(outcome, verbosity),
                _after_idle_pass(report, session),
            )
        case Undone(outcome):
            return moves.undone(outcome, verbosity)
        case Restarted():
            return message(translate("Game", "Restarted."), piles.playable(position))
        case WentBack():
            back = coaching.went_back(report, position, autoplay=model.settings.autoplay)
            return message(back, piles.playable(position))


def _started(report: Started, game: Game) -> str:
    position, mode = game.position, mode_name(game.position.draw)
    if report.origin is Origin.DEALT:
        base_card = card_name(game.start.cards(Pile.FOUNDATION_1)[0])
        return message(
            translate("Game", "New game, {mode}.").format(mode=mode),
            translate("Game", "Base card: {card}.").format(card=base_card),
            moves.went_up_together(report.opening),
            piles.reserve(position, count=position.reserve != game.start.reserve),
            piles.column_tops(position),
        )
    if report.origin is Origin.OPENED:
        first = translate("Game", "Game opened, {mode}, %Ln move(s).", None, game.done)
    else:
        first = translate("Game", "Game resumed, {mode}, %Ln move(s).", None, game.done)
    if position.is_won:
        return first.format(mode=mode)
    return message(
        first.format(mode=mode),
        piles.base_rank(position),
        moves.went_up_together(report.opening),
        piles.playable(position),
    )


def _after_idle_pass(report: Played, session: Session) -> str:
    action = report.outcome.action
    turned_over = action is not None and isinstance(action.events[0], TurnedOver)
    if turned_over and not session.stuck and session.game.pass_was_idle():
        return translate("Game", "There is still a useful move.")
    return ""


def _standing(session: Session) -> str:
    if session.position.is_won:
        return message(*result(session))
    return message(*dead_end()) if session.newly_stuck else ""


def dead_end() -> tuple[str, str]:
    """The title and the text of the banner."""
    offer = translate(
        "Game", "You can undo, go back to a winnable position, restart, or start a new game."
    )
    return coaching.no_useful_move(), offer


def result(session: Session) -> tuple[str, str]:
    """The title and the text of the banner for a game with all its cards up."""
    if session.solver_moved_last:
        title = translate("Game", "The solver finished this game.")
    elif session.attempt.ending is Ending.SOLVED and session.attempt.counts:
        title = translate("Game", "All cards are up, but the game stays a loss in your records.")
    elif session.attempt.helped:
        title = translate("Game", "You won, with help!")
    else:
        title = translate("Game", "You won!")
    return title, moves_and_time(session)


def leaving_warning(session: Session) -> str:
    """What starting another game does to this one, if anything."""
    if not session.would_abandon:
        return ""
    if not session.attempt.counts:
        return translate("Game", "The game in progress will be closed. It is not in your records.")
    if session.attempt.ending:
        return translate("Game", "The game in progress will be closed. Its first result stands.")
    return translate("Game", "Leaving the game in progress counts as a loss.")


def moves_and_time(session: Session) -> str:
    text = translate("Game", "%Ln move(s), {time}.", None, session.game.done)
    return text.format(time=duration(session.read_clock()))


def example(verbosity: Verbosity) -> str:
    """A real move and a real draw, as they are told at this verbosity."""
    game = Game.dealt(2, draw=3)
    outcomes = [game.play(move, Assists()) for move in read_moves("TC-2 draw")]
    return message(*(moves.turn(outcome, verbosity) for outcome in outcomes))
