"""The names of the family's games, and how each differs from Canfield."""

from canfield_qt.engine.family import Rules
from canfield_qt.engine.position import Position
from canfield_qt.wording.grammar import message, translate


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


def game_line(rules: Rules) -> str:
    """What sets a game apart, in a few words."""
    return {
        "draw3": translate("Family", "The classic game of Canfield."),
        "draw1": translate("Family", "An easier game, one card at a time."),
        "strict": translate("Family", "Only whole columns move."),
        "superior": translate("Family", "The reserve is face up, and you fill empty columns."),
        "rainbow": translate("Family", "Build in any suit, and go through the stock once."),
        "storehouse": translate("Family", "Build in suit, and go through the stock three times."),
    }[rules.key]


def differences(rules: Rules) -> str:
    """All the rules in which a relative differs from Canfield."""
    text = {
        "strict": translate(
            "Family",
            "A column moves onto another only as a whole, though its top card can still go up. "
            "Once the reserve is gone, only the waste's card may fill an empty column. Each draw "
            "turns three cards.",
        ),
        "superior": translate(
            "Family",
            "The whole reserve is face up, though only its top card can be played. An empty "
            "column is not filled for you: any card that can move may go there. Each draw turns "
            "three cards.",
        ),
        "rainbow": translate(
            "Family",
            "Columns go down whatever the suit or colour. Each draw turns one card, and you go "
            "through the stock only once. To reach a card in the waste again, you must play those "
            "on top of it.",
        ),
        "storehouse": translate(
            "Family",
            "The four 2s start on the foundations, and each column goes down in one suit. Each "
            "draw turns one card, and you go through the stock three times at most.",
        ),
    }[rules.key]
    #: {game} is a name such as "Rainbow". The differences follow.
    opening = translate("Family", "{game} is Canfield with these changes.")
    return message(opening.format(game=game_name(rules)), text)


def this_pass(position: Position) -> str:
    """Which pass through the stock this is, or that it is over. Empty where none are counted."""
    if position.rules.passes is None:
        return ""
    if position.rules.passes == 1 and position.stock:
        text = translate("Family", "You can go through the stock only once.")
    elif position.rules.passes == 1:
        text = translate("Family", "That was your only pass through the stock.")
    elif position.is_last_pass and position.stock:
        text = translate("Family", "This is the last pass through the stock.")
    elif position.is_last_pass:
        text = translate("Family", "That was the last pass through the stock.")
    elif position.stock:
        #: A pass is one time through the stock.
        text = translate("Family", "This is pass {number} of {count}.")
    else:
        text = translate("Family", "That was pass {number} of {count}.")
    return text.format(number=position.pass_number, count=position.rules.passes)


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
