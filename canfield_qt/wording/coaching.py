"""What the solver says."""

from canfield_qt.engine.position import Position
from canfield_qt.model.hints import Hint, Purpose
from canfield_qt.model.reports import (
    Coaching,
    Hinted,
    Judged,
    JustLost,
    NotProven,
    Progress,
    WentBack,
)
from canfield_qt.solver.verdict import Verdict
from canfield_qt.wording.grammar import message, translate
from canfield_qt.wording.moves import move_sentence
from canfield_qt.wording.names import card_name


def coaching(report: Coaching, *, autoplay: bool) -> str:
    match report:
        case Hinted(position, Verdict.WINNABLE, Hint() as hint):
            #: {step} is one or two whole sentences.
            return translate("Coach", "Hint: {step}").format(step=_step(position, hint))
        case Hinted(position, verdict, Hint() as hint):
            #: {step} is one or two whole sentences.
            useful = translate("Coach", "A useful move: {step}").format(step=_step(position, hint))
            return message(_verdict(verdict, autoplay), useful)
        case Hinted(_, verdict, _):
            return message(_verdict(verdict, autoplay), no_useful_move())
        case Judged(verdict):
            return _verdict(verdict, autoplay)
        case JustLost(by_last_move):
            return _move_lost(autoplay) if by_last_move else _verdict(Verdict.UNWINNABLE, autoplay)
        case NotProven():
            offer = translate("Coach", "You can play on, or take a deal that is proven winnable.")
            return message(_doubt(report), offer)
        case Progress.THINKING:
            return translate("Coach", "Thinking.")
        case Progress.FINDING_DEAL:
            return translate("Coach", "Looking for a deal of that level.")
        case Progress.SHOWING:
            return translate("Coach", "Showing the solution. Any key or click stops it.")
        case Progress.STOPPED:
            return translate("Coach", "Stopped. It is your turn.")


def no_useful_move() -> str:
    return translate("Coach", "No useful move is left.")


def _verdict(verdict: Verdict, autoplay: bool) -> str:
    if verdict is Verdict.WINNABLE:
        return translate("Coach", "Yes, this game can still be won.")
    if verdict is Verdict.UNKNOWN:
        return translate("Coach", "It is not known whether this game can be won.")
    if autoplay:
        return translate("Coach", "With auto-play on, no win is left from here.")
    return translate("Coach", "No win is left from here.")


def _move_lost(autoplay: bool) -> str:
    if autoplay:
        return translate("Coach", "With auto-play on, that move lost the game. You can undo it.")
    return translate("Coach", "That move lost the game. You can undo it.")


def _doubt(report: NotProven) -> str:
    match report.verdict is Verdict.UNKNOWN, report.from_file, report.autoplay:
        case True, True, _:
            return translate("Coach", "The position in this file is not proven winnable.")
        case True, False, _:
            return translate("Coach", "This deal is not proven winnable.")
        case False, True, True:
            return translate("Coach", "With auto-play on, the position in this file cannot be won.")
        case False, True, False:
            return translate("Coach", "The position in this file cannot be won.")
        case False, False, True:
            return translate("Coach", "With auto-play on, this deal cannot be won.")
    return translate("Coach", "This deal cannot be won.")


def watched(verdict: Verdict | None, *, autoplay: bool) -> str:
    """The verdict in a word or two, for the status bar."""
    if verdict is None:
        return translate("Status", "Checking…")
    if verdict is Verdict.WINNABLE:
        return translate("Status", "Can be won")
    if verdict is Verdict.UNKNOWN:
        return translate("Status", "Not known")
    if autoplay:
        return translate("Status", "Lost with auto-play")
    return translate("Status", "Cannot be won")


def went_back(report: WentBack, *, autoplay: bool) -> str:
    back = translate(
        "Coach", "Back %Ln move(s), to the last position proven winnable.", None, report.turns
    )
    if not report.move_lost:
        #: {move} is a whole sentence.
        text = translate("Coach", "No win is known after this move: {move}")
    elif autoplay:
        #: {move} is a whole sentence.
        text = translate("Coach", "With auto-play on, this move lost the game: {move}")
    else:
        #: {move} is a whole sentence.
        text = translate("Coach", "This move lost the game: {move}")
    return message(
        back, text.format(move=move_sentence(report.standing.position, report.next_move))
    )


def _step(position: Position, hint: Hint) -> str:
    card = card_name(hint.card) if hint.card else None
    if hint.draws:
        return _draws(position, hint).format(card=card)
    return message(move_sentence(position, hint.move), _purpose(hint.purpose).format(card=card))


def _draws(position: Position, hint: Hint) -> str:
    if hint.card is None and hint.draws == 1:
        return move_sentence(position, hint.move)
    if hint.card is None:
        return translate("Coach", "Draw %Ln time(s).", None, hint.draws)
    if hint.draws == 1:
        return translate("Coach", "Draw once to reach the {card}.")
    if hint.draws == 2:
        return translate("Coach", "Draw twice to reach the {card}.")
    return translate("Coach", "Draw %Ln time(s) to reach the {card}.", None, hint.draws)


def _purpose(purpose: Purpose | None) -> str:
    match purpose:
        case Purpose.FROM_RESERVE:
            return translate("Coach", "That takes a card off the reserve.")
        case Purpose.FREES_RESERVE:
            return translate("Coach", "That frees a reserve card.")
        case Purpose.PLACE_FOR:
            return translate("Coach", "That makes a place for the {card} from the reserve.")
        case Purpose.LETS_UP:
            return translate("Coach", "That lets the {card} go up.")
        case Purpose.EMPTIES_COLUMN:
            return translate("Coach", "That empties a column.")
    return ""
