"""The levels, in the words that every part of the game uses for them."""

from canfield_qt.model.growth import Easier
from canfield_qt.solver.verdict import Level
from canfield_qt.storage.setting_fields import GROWS
from canfield_qt.wording.grammar import message, translate


def level_name(level: str) -> str:
    """Empty for a deal of no level."""
    names: dict[str, str] = {
        #: The level of a deal that the obvious moves win.
        Level.GENTLE: translate("Deals", "Gentle"),
        #: The level of a deal that careful play wins without knowing the hidden cards.
        Level.FAIR: translate("Deals", "Fair"),
        #: The level of a deal that needs planning.
        Level.HARD: translate("Deals", "Hard"),
    }
    return names.get(level, "")


def level_sentence(level: str) -> str:
    sentences: dict[str, str] = {
        Level.GENTLE: translate("Deals", "A gentle deal."),
        Level.FAIR: translate("Deals", "A fair deal."),
        Level.HARD: translate("Deals", "A hard deal."),
    }
    return sentences.get(level, "")


def description(level: str) -> str:
    """A value of the setting `level`, with what it means."""
    descriptions: dict[str, str] = {
        #: A level that rises as the player wins. The three words are the other levels' names.
        GROWS: translate("NewGame", "Grows with you: gentle, then fair, then hard"),
        #: In the list of levels: a deal of whatever difficulty.
        Level.ANY: translate("NewGame", "Any deal that can be won"),
        #: A level of difficulty. Making the first obvious move each time wins such a deal.
        Level.GENTLE: translate("NewGame", "Gentle: the obvious moves win"),
        #: A level. "Fair" as in a fair contest: it can be won without knowing the hidden cards.
        Level.FAIR: translate("NewGame", "Fair: careful play wins"),
        Level.HARD: translate("NewGame", "Hard: needs planning"),
    }
    return descriptions[level]


def all_levels() -> str:
    """For the help."""
    return message(
        translate("Help", "New game has three levels."),
        *map(_described, (Level.GENTLE, Level.FAIR, Level.HARD)),
        translate(
            "Help",
            "If you choose “Grows with you”, you move up a level when you have won three of your "
            "last five games without help. For the easiest start, choose it with Draw 1.",
        ),
    )


def moved_up(level: Level) -> str:
    return message(translate("Win", "You move up a level."), _described(level))


def easier_offer(easier: Easier) -> str:
    if easier is Easier.DRAW_1:
        return translate("Win", "These deals have been tough. Try an easier one, in Draw 1?")
    return translate("Win", "These deals have been tough. Try an easier one?")


def invitation() -> str:
    #: "Draw 3" is the name of the game that turns three cards at a time.
    return translate("Win", "Ready for Draw 3? One puzzle shows what changes.")


def _described(level: Level) -> str:
    #: Makes a sentence of a level's description, such as "Gentle: the obvious moves win".
    return translate("Deals", "{description}.").format(description=description(level))
