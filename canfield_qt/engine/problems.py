"""What can be wrong with a game file."""

from enum import Enum

from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP


class Problem(Enum):
    """Each value is the English sentence, which the window looks up in its catalogue."""

    TOO_LARGE = QT_TRANSLATE_NOOP("File", "The file is over 5 MB, which is too large for a game.")
    NOT_TEXT = QT_TRANSLATE_NOOP("File", "Line {line}: this is not a text file.")
    #: A key is here the word before the colon on a line of a game file, such as "Deal". Keys stay
    #: English. In all of these, {text} is quoted from the file, such as "7H" or "6S-2".
    NO_KEY = QT_TRANSLATE_NOOP("File", "Line {line}: “{text}” does not begin with a key.")
    UNKNOWN_KEY = QT_TRANSLATE_NOOP("File", "Line {line}: “{text}” is an unknown key.")
    DOUBLED_KEY = QT_TRANSLATE_NOOP("File", "Line {line}: the key “{text}” is there twice.")
    MISSING_KEY = QT_TRANSLATE_NOOP("File", "Line {line}: the game has no “{text}:” line.")
    NO_START = QT_TRANSLATE_NOOP(
        "File", "Line {line}: the game has neither a deal number nor a position."
    )
    TWO_STARTS = QT_TRANSLATE_NOOP(
        "File", "Line {line}: a game starts from a deal number or from a position, not both."
    )
    #: "The draw" is how many cards the stock turns at a time.
    BAD_DRAW = QT_TRANSLATE_NOOP("File", "Line {line}: the draw must be 1 or 3, not “{text}”.")
    #: {other} is a list of the games' English names, which a game file must use.
    BAD_RULES = QT_TRANSLATE_NOOP("File", "Line {line}: “{text}” is not one of the games: {other}.")
    #: {text} is a game's English name, and {other} is 1 or 3.
    DRAW_DISAGREES = QT_TRANSLATE_NOOP("File", "Line {line}: in “{text}” the draw must be {other}.")
    #: A pass is one time through the stock. {other} is a number.
    BAD_PASS = QT_TRANSLATE_NOOP(
        "File", "Line {line}: “{text}” is not a pass of this game, whose last pass is {other}."
    )
    PASS_NOT_COUNTED = QT_TRANSLATE_NOOP(
        "File", "Line {line}: this game does not count the passes through the stock."
    )
    BAD_DEAL = QT_TRANSLATE_NOOP(
        "File", "Line {line}: a deal is a number from 1 to 999999999, not “{text}”."
    )
    BAD_RANK = QT_TRANSLATE_NOOP("File", "Line {line}: “{text}” is not a rank.")
    BAD_CARD = QT_TRANSLATE_NOOP("File", "Line {line}: “{text}” is not a card.")
    BAD_MOVE = QT_TRANSLATE_NOOP("File", "Line {line}: “{text}” is not a move.")
    DOUBLED_SUIT = QT_TRANSLATE_NOOP(
        "File", "Line {line}: {text} is a second top card for the same foundation."
    )
    DOUBLED_CARD = QT_TRANSLATE_NOOP("File", "Line {line}: {text} is in the game twice.")
    #: {text} is one or more cards, such as "7H QS".
    MISSING_CARDS = QT_TRANSLATE_NOOP("File", "Line {line}: the game is missing {text}.")
    OUT_OF_SEQUENCE = QT_TRANSLATE_NOOP(
        "File", "Line {line}: the column is out of sequence, as {text} does not build on {other}."
    )
    #: {text} is the column's number.
    GAP_BESIDE_RESERVE = QT_TRANSLATE_NOOP(
        "File", "Line {line}: column {text} cannot be empty while the reserve has cards."
    )
    # The rest are named after the reasons for which the rules refuse a move.
    NOTHING_TO_DRAW = QT_TRANSLATE_NOOP(
        "File", "Line {line}: “{text}” is illegal, as the stock and the waste are empty."
    )
    #: {text} is a move, such as "6S-2". "Illegal" is against the rules of the game.
    COVERED = QT_TRANSLATE_NOOP(
        "File", "Line {line}: {text} is illegal, as that card is not on top of its pile."
    )
    ON_FOUNDATION = QT_TRANSLATE_NOOP(
        "File", "Line {line}: {text} is illegal, as no card comes back from a foundation."
    )
    NOT_NEXT = QT_TRANSLATE_NOOP(
        "File", "Line {line}: {text} is illegal, as that card is not the next for its foundation."
    )
    DOES_NOT_BUILD = QT_TRANSLATE_NOOP(
        "File", "Line {line}: {text} is illegal, as columns go down in alternating colours."
    )
    NOT_ONE_LOWER = QT_TRANSLATE_NOOP(
        "File", "Line {line}: {text} is illegal, as columns go down one rank at a time."
    )
    NOT_IN_SUIT = QT_TRANSLATE_NOOP(
        "File", "Line {line}: {text} is illegal, as columns go down in suit in this game."
    )
    NO_MORE_PASSES = QT_TRANSLATE_NOOP(
        "File", "Line {line}: “{text}” is illegal, as the last pass through the stock is over."
    )
    PART_OF_COLUMN = QT_TRANSLATE_NOOP(
        "File", "Line {line}: {text} is illegal, as only whole columns move in this game."
    )
    GAP_FOR_WASTE = QT_TRANSLATE_NOOP(
        "File", "Line {line}: {text} is illegal, as only the waste's card may fill an empty column."
    )
    SAME_COLUMN = QT_TRANSLATE_NOOP(
        "File", "Line {line}: {text} is illegal, as that card is already in that column."
    )


class NotationError(Exception):
    """A text is no game. `details` fills the placeholders of the problem's sentence."""

    def __init__(self, problem: Problem, line: int, text: object = "", other: object = "") -> None:
        self.problem, self.line = problem, line
        self.details = {"line": str(line), "text": _quotable(text), "other": _quotable(other)}
        super().__init__(problem.value.format(**self.details))


def _quotable(value: object, limit: int = 48) -> str:
    text = str(value)
    shown = "".join(char if char.isprintable() else " " for char in text[:limit])
    return shown + "…" * (len(text) > limit)
