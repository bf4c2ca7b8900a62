"""The one message that answers each report."""

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.cards import Card
from canfield_qt.engine.game import Game
from canfield_qt.engine.position import Pile
from canfield_qt.engine.reading import read_moves
from canfield_qt.model.input_in_use import Device
from canfield_qt.model.reports import (
    Change,
    Coaching,
    CursorMoved,
    Jumped,
    Origin,
    Paused,
    PickedUp,
    Played,
    PutBack,
    Report,
    Restarted,
    Standing,
    Started,
    Undone,
    WentBack,
)
from canfield_qt.storage.setting_fields import Settings
from canfield_qt.wording import coaching, deals, moves, piles
from canfield_qt.wording.directions import KeyOf
from canfield_qt.wording.endings import ending
from canfield_qt.wording.family import game_name, this_pass
from canfield_qt.wording.grammar import message, translate
from canfield_qt.wording.levels import level_sentence
from canfield_qt.wording.refusals import refusal
from canfield_qt.wording.style import Style, Verbosity


def narrate(
    report: Report,
    settings: Settings,
    key_of: KeyOf = lambda _: "",
    *,
    kept_down: Card | None = None,
) -> str:
    """A report's message, which is empty if an activity words the report itself.

    `kept_down` is the card that the coach advises against sending up.
    """
    if isinstance(report, Change):
        text = _change(report, Style.of(settings, kept_down), key_of)
        return text and message(text, _standing(report.standing))
    if isinstance(report, Coaching):
        return coaching.coaching(report, key_of)
    if isinstance(report, PickedUp):
        return moves.holding(report.cards)
    if isinstance(report, PutBack):
        return moves.put_back(report.cards)
    if isinstance(report, CursorMoved):
        return piles.place_name(report.position, report.place, kept_down)
    if isinstance(report, Paused):
        paused = translate("Game", "The game is paused.")
        return paused if report.is_paused else translate("Game", "The pause is over.")
    return refusal(report)


def how_to_go_on(device: Device) -> str:
    """Says what ends a pause, on the device in use."""
    if device is Device.SWITCH:
        return translate("Window", "Press your switch to go on.")
    if device is Device.PAD:
        #: A button of a gamepad.
        return translate("Window", "Press any button to go on.")
    return translate("Window", "Press any key, or click, to go on.")


def _change(report: Change, style: Style, key_of: KeyOf) -> str:
    position = report.standing.position
    match report:
        case Started(origin=Origin.PRACTICE) | Jumped():
            return ""
        case Started():
            return _started(report, style)
        case Played():
            useful = report.after_idle_pass and not report.standing.stuck
            return message(
                #: An undone move has been made again.
                translate("Game", "Redone.") if report.redone else "",
                moves.turn(report.outcome, style),
                #: Said after a whole pass through the stock without a move.
                translate("Game", "There is still a useful move.") if useful else "",
            )
        case Undone():
            return moves.undone(report.outcome, style)
        case Restarted(undone=True):
            return message(translate("Game", "The restart is undone."), piles.playable(position))
        case Restarted():
            #: The same deal starts again.
            return message(translate("Game", "Restarted."), piles.playable(position))
        case WentBack():
            return coaching.went_back(report, key_of)


def _started(report: Started, style: Style) -> str:
    position, start, count = report.standing.position, report.opening.before, report.standing.moves
    mode, daily = game_name(position.rules), deals.about_deal("", report.standing.daily_date)
    if report.origin is Origin.DEALT:
        return message(
            #: {mode} is a name such as "Draw 3" or "Rainbow".
            translate("Game", "New game, {mode}.").format(mode=mode),
            daily,
            piles.base_card(start, style),
            moves.went_up_together(report.opening),
            piles.reserve(position, count=position.reserve != start.reserve),
            piles.it_fits(position, Pile.RESERVE, style),
            piles.column_tops(position),
            level_sentence(report.standing.level),
        )
    if report.origin is Origin.OPENED:
        #: From a file. The count is of the moves made so far.
        first = translate("Game", "Game opened, {mode}, %Ln move(s).", None, count)
    else:
        first = translate("Game", "Game resumed, {mode}, %Ln move(s).", None, count)
    if position.is_won:
        return first.format(mode=mode)
    return message(
        first.format(mode=mode),
        daily,
        piles.base_rank(position),
        moves.went_up_together(report.opening),
        piles.playable(position),
        this_pass(position),
    )


def _standing(standing: Standing) -> str:
    is_over = standing.position.is_won or standing.newly_stuck
    return message(*ending(standing)) if is_over and not standing.guided else ""


def moves_and_time(standing: Standing) -> str:
    return deals.moves_and_time(standing.moves, standing.seconds)


def example(verbosity: Verbosity) -> str:
    """A real move and a real draw, as they are told at this verbosity."""
    game = Game.dealt(2, draw=3)
    outcomes = [game.play(move, Assists()) for move in read_moves("TC-2 draw")]
    told = [moves.turn(outcome, Style(verbosity)) for outcome in outcomes]
    return message(*told)
