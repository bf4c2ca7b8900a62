"""The names of the family's games, and how each differs from Canfield."""

from canfield_qt.engine.family import Rules
from canfield_qt.engine.position import Position
from canfield_qt.wording.grammar import translate


def game_name(rules: Rules) -> str:
    return {
        #: The name of the mode in which the stock turns three cards at a time.
        "draw3": translate("Mode", "Draw 3"),
        #: The name of the mode in which the stock turns one card at a time.
        "draw1": translate("Mode", "Draw 1"),
        #: The name of a game: Canfield by stricter rules.
        "strict": translate("Mode", "Strict"),
        #: The name of a game, also known as Superior Canfield.
        "superior": translate("Mode", "Superior"),
        #: The name of a game, in which the colours mix.
        "rainbow": translate("Mode", "Rainbow"),
        #: The name of a game, after its reserve.
        "storehouse": translate("Mode", "Storehouse"),
    }[rules.key]


def pass_name(position: Position) -> str:
    """Which pass through the stock this is, as a label. Empty where passes are not counted."""
    passes = position.rules.passes
    if passes is None:
        return ""
    if passes == 1:
        #: A label: the stock is gone through only once.
        return translate("Mode", "One pass")
    #: A label. A pass is one time through the stock.
    text = translate("Mode", "Pass {number} of {count}")
    return text.format(number=position.pass_number, count=passes)
