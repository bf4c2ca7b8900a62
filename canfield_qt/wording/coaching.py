"""What the coach says."""

from canfield_qt.engine.position import Position
from canfield_qt.engine.rules import DRAW, play
from canfield_qt.model.move_keys import actions_for
from canfield_qt.model.reports import (
    Coaching,
    Explained,
    Hinted,
    Judged,
    JustLost,
    NotProven,
    Progress,
    Rescue,
    WentBack,
)
from canfield_qt.solver.coach.advice import Hint
from canfield_qt.solver.verdict import Verdict
from canfield_qt.wording.cautions import cause_text
from canfield_qt.wording.directions import KeyOf, keys_of, press
from canfield_qt.wording.grammar import message, translate
from canfield_qt.wording.hints import (
    MOST_DRAWS_COUNTED,
    better_text,
    hint_text,
    is_to_wait,
    plan_text,
)
from canfield_qt.wording.keys import key_in_words
from canfield_qt.wording.moves import move_sentence


def coaching(report: Coaching, key_of: KeyOf) -> str:
    match report:
        case Hinted(position, Verdict.WINNABLE, Hint() as hint):
            text = hint_text(position, hint, report.told)
            return message(text, _keys(position, hint, key_of))
        case Hinted(position, verdict, Hint() as hint):
            #: {step} is a whole sentence.
            useful = translate("Coach", "A useful move: {step}")
            step = useful.format(step=plan_text(position, hint))
            return message(_verdict(verdict), step, _keys(position, hint, key_of))
        case Hinted(verdict=Verdict.UNWINNABLE) | Judged(verdict=Verdict.UNWINNABLE):
            offer = "" if report.repeated else _offer(report.rescue, key_of)
            return message(_no_win(report.rescue), offer)
        case Hinted():
            return message(_verdict(report.verdict), no_useful_move())
        case Explained(position, hint, told):
            return hint_text(position, hint, told)
        case Judged(instead_of_going_back=True):
            return translate("Coach", "There is no need to go back: this game can still be won.")
        case Judged(verdict):
            return _verdict(verdict)
        case JustLost(by_last_move, rescue):
            return _move_lost(rescue) if by_last_move else _no_win(rescue)
        case NotProven():
            offer = translate("Coach", "You can play on, or take a deal that is proven winnable.")
            return message(_doubt(report), switch_autoplay_off() if report.autoplay else "", offer)
        case Progress.THINKING:
            #: The solver is still searching for an answer.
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
    #: Each placeholder is a key. To step is to make one move of the solution.
    text = translate("Coach", "{pause} pauses, {right} steps, {up} and {down} change the speed.")
    stop = translate("Coach", "Any other key stops it.")
    return message(text.format(**keys), stop) if all(keys.values()) else ""


def _keys(position: Position, hint: Hint, key_of: KeyOf) -> str:
    """The keys for a hint's opening draws, and for the card that they lead to."""
    for _ in range(hint.draws):
        position = play(position, DRAW).position
    card = actions_for(position, hint.moves[hint.draws]) if hint.cards_moved else []
    is_whole = hint.cards_moved <= 1
    if hint.draws > MOST_DRAWS_COUNTED and (key := keys_of(["play_hint"], key_of)):
        keys = keys_of(card, key_of)
        if keys and is_whole:
            #: {key} makes all the hint's draws at once, and {keys} then play its card.
            text = translate("Coach", "Press {key} for the draws, then {keys}.")
        else:
            #: {key} makes all the draws that the hint begins with.
            text = translate("Coach", "Press {key} for the draws.")
        return text.format(key=key, keys=keys)
    actions = ["draw"] * hint.draws + card
    if is_whole or not (keys := keys_of(actions, key_of)):
        return press(actions, key_of)
    #: The keys for the first steps of a longer plan.
    return translate("Coach", "To begin, press {keys}.").format(keys=keys)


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
    back = translate(
        "Coach", "Back %Ln move(s), to the last position proven winnable.", None, report.turns
    )
    if report.move_lost:
        #: {move} is a whole sentence.
        text = translate("Coach", "This move lost the game: {move}")
    else:
        #: {move} is a whole sentence.
        text = translate("Coach", "No win is known after this move: {move}")
    sentences = [back, text.format(move=move_sentence(position, report.next_move))]
    if report.lesson:
        caution, better = report.lesson
        sentences += [cause_text(position, caution), better_text(position, better, caution)]
        first = (DRAW,) if is_to_wait(better, caution) else better.moves[: better.draws + 1]
        sentences.append(_keys(position, Hint(first), key_of))
    return message(*sentences)
