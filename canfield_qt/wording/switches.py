"""What switch play offers."""

from canfield_qt.engine.rules import Move
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.scanner import Option
from canfield_qt.wording.grammar import message, translate
from canfield_qt.wording.moves import move_sentence
from canfield_qt.wording.names import mode_name
from canfield_qt.wording.narration import leaving_warning


def offer(model: AppModel) -> str:
    choice = model.scanner.choice
    if choice is None:
        return ""
    if model.scanner.resting:
        return translate("Switch", "Scanning is resting. Press the switch to go on.")
    if isinstance(choice, Move):
        return move_sentence(model.session.position, choice)
    new_game = translate("Game", "New game, {mode}.")
    return {
        Option.UNDO: translate("Switch", "Undo."),
        Option.REDO: translate("Switch", "Redo."),
        Option.HINT: translate("Switch", "Give a hint."),
        Option.PLAY_HINT: translate("Switch", "Play the hint."),
        Option.JUDGE: translate("Action", "Can I still win?"),
        Option.WAY_BACK: translate("Switch", "Go back to a winnable position."),
        Option.RESTART: translate("Switch", "Restart this deal."),
        Option.NEW_DRAW_3: new_game.format(mode=mode_name(3)),
        Option.NEW_DRAW_1: new_game.format(mode=mode_name(1)),
        Option.CLOSE: translate("Switch", "Close the message."),
        Option.MORE: translate("Switch", "More choices."),
        Option.BACK: translate("Switch", "Back to the moves."),
        Option.STAY: message(leaving_warning(model.session), translate("Switch", "Keep playing.")),
        Option.LEAVE: translate("Switch", "Leave this game and deal a new one."),
    }[choice]
