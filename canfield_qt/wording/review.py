"""What a review says. Whatever rests on sampling is worded as an estimate."""

from typing import NamedTuple

from canfield_qt.engine.game import Game
from canfield_qt.model.timeline import Kind, Moment, Timeline
from canfield_qt.solver.coach.advice import Harm
from canfield_qt.solver.coach.findings import MOST_ESCAPES, Findings, Result, Slip
from canfield_qt.wording import moves
from canfield_qt.wording.cautions import cause_text
from canfield_qt.wording.coaching import switch_autoplay_off
from canfield_qt.wording.directions import KeyOf
from canfield_qt.wording.grammar import message, number, percent, translate
from canfield_qt.wording.hints import hint_text
from canfield_qt.wording.keys import key_in_words
from canfield_qt.wording.style import Style

_AS_GOOD = 0.07  # Estimates closer than this are not told apart.


class Summary(NamedTuple):
    title: str
    text: str = ""
    judgement: str = ""


def summary(game: Game, findings: Findings | None) -> Summary:
    if findings is None:
        return Summary(translate("Review", "Reviewing the game…"))
    blame = switch_autoplay_off() if findings.autoplay_to_blame else ""
    if findings.slip:
        title, text, judgement = _slip(game, findings.slip)
        return Summary(title, text, message(judgement, blame))
    match findings.result:
        case Result.WON:
            won = translate("Review", "Won in %Ln move(s).", None, len(game.turns))
            return Summary(won, _against_solver(len(game.turns), findings.solver_moves))
        case Result.WINNABLE:
            text = translate("Review", "No move so far has lost it.")
            return Summary(translate("Review", "This game can still be won."), text)
        case Result.NEVER_WINNABLE if blame:
            text = translate("Review", "With auto-play on, it was lost before your first move.")
            return Summary(translate("Review", "No move was to blame."), text, blame)
        case Result.NEVER_WINNABLE:
            text = translate("Review", "This game was lost before your first move.")
            return Summary(translate("Review", "No move was to blame."), text)
    text = translate("Review", "The solver could not tell in time whether it could ever be won.")
    return Summary(translate("Review", "No verdict on this game."), text, blame)


def escapes(timeline: Timeline) -> str:
    """For a game that was not lost, once they have been looked for."""
    result = timeline.findings and timeline.findings.result
    if timeline.escapes is None or result not in (Result.WON, Result.WINNABLE):
        return ""
    if not timeline.escapes:
        return translate("Review", "No narrow escape was found.")
    if len(timeline.escapes) == MOST_ESCAPES:
        #: A narrow escape is a turn at which the player avoided a tempting move that would have
        #: lost the game. {number} is how many of them the list shows.
        text = translate(
            "Review",
            "Several narrow escapes, where the obvious move would have lost. "
            "The first {number} are listed.",
        )
        return text.format(number=number(MOST_ESCAPES))
    #: A turn at which the player avoided a tempting move that would have lost the game.
    return translate(
        "Review",
        "%Ln narrow escape(s), where the obvious move would have lost.",
        None,
        len(timeline.escapes),
    )


def keys(key_of: KeyOf) -> str:
    names = {name: key_in_words(key_of(name)) for name in ("left", "right", "up", "down")}
    names["enter"] = key_in_words(key_of("activate"))
    #: Each placeholder is a key. The moments are those in the list "Moments that mattered".
    text = translate(
        "Review",
        "{left} and {right} step through the moves, {up} and {down} jump between the moments, "
        "and {enter} plays on from there.",
    )
    return text.format(**names) if all(names.values()) else ""


def practice(at: int, key_of: KeyOf) -> str:
    #: "Practice" is a noun: a practice game has begun.
    text = translate("Review", "Practice from move {number}. Your records stay as they are.")
    key = key_in_words(key_of("review"))
    back = translate("Review", "{key} goes back to the review.").format(key=key) if key else ""
    return message(text.format(number=number(at + 1)), back)


def place(at: int, length: int) -> str:
    if at == 0:
        return translate("Review", "Before the first move.")
    text = translate("Review", "After move {number} of {count}.")
    return text.format(number=number(at), count=number(length))


def step(game: Game, at: int, before: int, style: Style) -> str:
    """On going from `before` moves to `at`."""
    if at == before + 1:
        #: {move} is one or more whole sentences.
        text = translate("Review", "Move {number}: {move}")
        return text.format(number=number(at), move=moves.turn(game.outcome_at(at - 1), style))
    if at == len(game.turns):
        return message(place(at, at), translate("Review", "That was the last move."))
    #: {move} is a whole sentence: the move that was played next.
    text = translate("Review", "Next: {move}").format(move=_move(game, at))
    return message(place(at, len(game.turns)), text)


def no_other_moment() -> str:
    #: The player asked for the previous or the next of the moments that mattered.
    return translate("Review", "There is no other moment that way.")


def moment_text(game: Game, timeline: Timeline, moment: Moment) -> str:
    at, kind, caution = moment
    chance, cause, move = timeline.chances.get(at), "", ""
    if caution:
        position = game.position_after(at)
        move, at = moves.move_sentence(position, caution.move), at + 1
        cause = cause_text(position, caution)
    match kind:
        case Kind.START:
            #: Of the game, before its first move.
            return message(translate("Review", "The start."), _chances(chance))
        case Kind.RISE:
            #: The estimated chances to win. {share} is a percentage.
            text = translate(
                "Review", "After move {number}, the chances looked better: about {share}."
            )
        case Kind.FALL if not _tenths(chance):
            text = translate("Review", "After move {number}, a win looked almost impossible.")
        case Kind.FALL:
            text = translate(
                "Review", "After move {number}, the chances looked worse: about {share}."
            )
        case Kind.ESCAPE:
            #: {move} is a whole sentence.
            text = translate(
                "Review", "Move {number}, a narrow escape. This would have lost: {move}"
            )
        case Kind.SLIP if caution and caution.harm is Harm.UNPROVEN:
            text = translate("Review", "No win is known after move {number}: {move}")
        case Kind.SLIP:
            #: {move} is a whole sentence.
            text, cause = translate("Review", "Move {number} lost the game: {move}"), ""
        case Kind.END if timeline.findings and timeline.findings.result is Result.WON:
            text = translate("Review", "Move {number} won the game.")
        case Kind.END:
            text = translate("Review", "The last position, after move {number}.")
            cause = _chances(chance)
    return message(text.format(number=number(at), move=move, share=_about(chance)), cause)


def chart_scale() -> dict[float, str]:
    return {share: percent(share) for share in (0, 0.5, 1)}


def _slip(game: Game, slip: Slip) -> Summary:
    position, at = game.position_after(slip.at), number(slip.at + 1)
    better = hint_text(position, slip.better)
    if slip.caution.harm is Harm.UNPROVEN:
        title = translate("Review", "No win is known after move {number}.")
        #: {move} is a whole sentence.
        played = translate("Review", "You played: {move}").format(move=_move(game, slip.at))
        return Summary(title.format(number=at), message(played, better))
    if slip.is_mistake:
        title = translate("Review", "A mistake at move {number}.")
    else:
        title = translate("Review", "Bad luck at move {number}.")
    played = translate("Coach", "This move lost the game: {move}").format(move=_move(game, slip.at))
    text = message(played, cause_text(position, slip.caution), better)
    return Summary(title.format(number=at), text, _judgement(slip))


def _judgement(slip: Slip) -> str:
    if slip.chances is None:
        return translate("Review", "You had seen every card, so it could be worked out.")
    played, better = (percent(round(20 * share) / 20) for share in slip.chances)
    if slip.is_mistake:
        #: "It" is that the move was a mistake. {better} and {played} are percentages.
        text = translate(
            "Review",
            "The cards seen by then showed it: the chances were about {better} with the better "
            "move, and about {played} with yours.",
        )
    elif slip.chances[1] - slip.chances[0] < _AS_GOOD:
        text = translate(
            "Review", "You could not have known: by the cards seen, both moves were about as good."
        )
    else:
        text = translate(
            "Review",
            "The cards seen by then showed no clear difference: the chances were about {better} "
            "with the other move, and about {played} with yours.",
        )
    return text.format(played=played, better=better)


def _against_solver(own: int, solver: int) -> str:
    if not solver:
        return ""
    if own < solver:
        return translate("Review", "That beats the solver, which took %Ln move(s).", None, solver)
    return translate("Review", "The solver, which sees every card, took %Ln move(s).", None, solver)


def _move(game: Game, at: int) -> str:
    return moves.move_sentence(game.position_after(at), game.turns[at][0])


def _chances(share: float | None) -> str:
    if share is None:
        return ""
    if not _tenths(share):
        return translate("Review", "A win looked almost impossible.")
    #: An estimate. {share} is a percentage.
    text = translate("Review", "By the cards seen, the chances to win were about {share}.")
    return text.format(share=_about(share))


def _tenths(share: float | None) -> int:
    return round(10 * (share or 0))


def _about(share: float | None) -> str:
    return percent(_tenths(share) / 10)
