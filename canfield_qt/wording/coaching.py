"""What the coach says."""

from canfield_qt.model.reports import (
    Coaching,
    Explained,
    Hinted,
    Judged,
    JustLost,
    NotProven,
    Progress,
    Rescue,
    ToldWhy,
    WentBack,
)
from canfield_qt.solver.coach.advice import Hint
from canfield_qt.solver.verdict import Verdict
from canfield_qt.wording.directions import KeyOf
from canfield_qt.wording.grammar import message, translate
from canfield_qt.wording.hints import hint_keys, hint_moves, hint_text
from canfield_qt.wording.keys import key_in_words
from canfield_qt.wording.why import why_text, worse_move


def coaching(report: Coaching, key_of: KeyOf) -> str:
    match report:
        case Hinted(position, _, Hint() as hint):
            return message(hint_text(position, hint), hint_keys(position, hint, key_of))
        case ToldWhy(why):
            return why_text(why)
        case Hinted(verdict=Verdict.UNWINNABLE) | Judged(verdict=Verdict.UNWINNABLE):
            offer = "" if report.repeated else _offer(report.rescue, key_of)
            return message(_no_win(report.rescue), offer)
        case Hinted():
            doubt = translate("Coach", "The coach found no win from here, but there may be one.")
            return message(doubt, _offer(report.rescue, key_of) if report.rescue.way_back else "")
        case Explained(position, hint):
            return hint_text(position, hint)
        case Judged(instead_of_going_back=True):
            return translate("Coach", "There is no need to go back: this game can still be won.")
        case Judged(verdict):
            return _verdict(verdict)
        case JustLost(by_last_move, rescue):
            return _move_lost(rescue) if by_last_move else _no_win(rescue)
        case NotProven():
            offer = translate("Coach", "You can play on, or take a new deal that can be won.")
            return message(_doubt(report), switch_autoplay_off() if report.autoplay else "", offer)
        case Progress.THINKING:
            #: The coach is still searching for an answer.
            return translate("Coach", "Thinking.")
        case Progress.FINDING_DEAL:
            return translate("Coach", "Looking for a deal of that level.")
        case Progress.SHOWING:
            return message(translate("Coach", "Showing the solution."), show_me_keys(key_of))
        case Progress.STOPPED:
            #: The search, or the showing of the solution, has been stopped.
            return translate("Coach", "Stopped. It is your turn.")


def no_useful_move() -> str:
    return translate("Coach", "No useful move is left.")


def switch_autoplay_off() -> str:
    return translate("Coach", "Switching auto-play off would save the game.")


def show_me_keys(key_of: KeyOf) -> str:
    keys = {name: key_in_words(key_of(name)) for name in ("pause", "right", "up", "down")}
    #: Each placeholder is a key.
    text = translate(
        "Coach", "Press {pause} to pause, {right} for one move, {up} for faster, {down} for slower."
    )
    stop = translate("Coach", "Press anything else to stop.")
    return message(text.format(**keys), stop) if all(keys.values()) else ""


def _verdict(verdict: Verdict) -> str:
    if verdict is Verdict.WINNABLE:
        return translate("Coach", "Yes, this game can still be won.")
    return translate("Coach", "It is not known whether this game can be won.")


def _no_win(rescue: Rescue) -> str:
    if rescue.autoplay_off:
        return translate("Coach", "With auto-play on, no win is left from here.")
    return translate("Coach", "No win is left from here.")


def _offer(rescue: Rescue, key_of: KeyOf) -> str:
    if not any(rescue):
        return translate("Coach", "You can play on, or start a new game.")
    if key := key_in_words(key_of("way_back")):
        back = translate("Coach", "{key} goes back to where it could still be won.").format(key=key)
    else:
        back = translate("Coach", "You can go back to where it could still be won.")
    off = switch_autoplay_off() if rescue.autoplay_off else ""
    return message(off, back if rescue.way_back else "")


def _move_lost(rescue: Rescue) -> str:
    if rescue.autoplay_off:
        lost = translate("Coach", "With auto-play on, that move lost the game. You can undo it.")
        return message(lost, switch_autoplay_off())
    return translate("Coach", "That move lost the game. You can undo it.")


def _doubt(report: NotProven) -> str:
    match report.verdict is Verdict.UNKNOWN, report.from_file, report.autoplay:
        case True, True, _:
            return translate(
                "Coach", "The coach could not tell whether the position in this file can be won."
            )
        case True, False, _:
            return translate("Coach", "The coach could not tell whether this deal can be won.")
        case False, True, True:
            return translate("Coach", "With auto-play on, the position in this file cannot be won.")
        case False, True, False:
            return translate("Coach", "The position in this file cannot be won.")
        case False, False, True:
            return translate("Coach", "With auto-play on, this deal cannot be won.")
    return translate("Coach", "This deal cannot be won.")


def watched(verdict: Verdict | None, *, autoplay: bool) -> str:
    """The verdict in a word or two, for the status bar. `autoplay` is whether that is to blame."""
    if verdict is None:
        return translate("Status", "Checking…")
    if verdict is Verdict.WINNABLE:
        #: Of the game on the table, in the status line. So are the next three.
        return translate("Status", "Can be won")
    if verdict is Verdict.UNKNOWN:
        return translate("Status", "Not known")
    if autoplay:
        return translate("Status", "Lost with auto-play")
    return translate("Status", "Cannot be won")


def went_back(report: WentBack, key_of: KeyOf) -> str:
    position = report.standing.position
    back = translate("Coach", "Back %Ln move(s), to where you can still win.", None, report.turns)
    if report.next_move:
        lost = worse_move(report.next_move, report.next_verdict)
    elif report.next_verdict is Verdict.UNWINNABLE:
        #: One key made several moves, and the game was lost by one of them.
        lost = translate("Coach", "The moves that came next lost the game.")
    else:
        lost = ""
    if not (better := report.better):
        return message(back, lost)
    #: {move} is a whole sentence.
    wins = translate("Coach", "This leads to a win: {move}")
    wins = wins.format(move=hint_moves(position, better))
    return message(back, lost, wins, hint_keys(position, better, key_of))
