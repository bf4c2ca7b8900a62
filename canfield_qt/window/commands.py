"""The one table of actions. It feeds the menus, the keys, the remapping dialog and the help.

An id is stored in the player's settings when its keys are changed, so it must never change.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from canfield_qt.engine.position import COLUMNS, Pile
from canfield_qt.engine.translatable import QT_TRANSLATE_NOOP
from canfield_qt.model.hand import Place
from canfield_qt.wording import answers, piles
from canfield_qt.wording.grammar import translate

if TYPE_CHECKING:
    from canfield_qt.window.main_window import MainWindow

Run = Callable[["MainWindow"], object]


@dataclass(frozen=True)
class Command:
    id: str
    source: str  # The English text, with an ellipsis if it opens a dialog.
    keys: tuple[str, ...]
    run: Run
    number: int = 0  # Which column it is about.
    repeats: bool = False  # A held key repeats only what cannot change the game.
    is_switch: bool = False  # Its keys count only in switch play, and then before all others.

    @property
    def text(self) -> str:
        return translate("Action", self.source).format(number=self.number)

    @property
    def name(self) -> str:
        return self.text.removesuffix("…")


@dataclass(frozen=True)
class Menu:
    source: str
    entries: tuple["Command | Menu | None", ...]  # None is a separator.

    @property
    def text(self) -> str:
        return translate("Action", self.source)

    def commands(self) -> Iterator[Command]:
        for entry in self.entries:
            if isinstance(entry, Menu):
                yield from entry.commands()
            elif entry:
                yield entry


def _command(id: str, source: str, keys: str, run: Run, **traits: bool) -> Command:
    return Command(id, source, tuple(keys.split()), run, 0, **traits)


def _per_column(id: str, source: str, prefix: str, run: Callable[[Pile], Run]) -> list[Command]:
    return [
        Command(f"{id}_{n}", source, (f"{prefix}{n}",), run(column), n)
        for n, column in enumerate(COLUMNS, start=1)
    ]


def _play(pile: Pile) -> Run:
    return lambda w: w.model.hand.play_pile(pile)


def _pick_up(pile: Pile) -> Run:
    return lambda w: w.model.hand.pick_up(Place(pile))


def _read(column: Pile) -> Run:
    return lambda w: w.tell(piles.column_in_full(w.position, column))


# fmt: off
_GAME = Menu(QT_TRANSLATE_NOOP("Action", "Game"), (
    _command("new", QT_TRANSLATE_NOOP("Action", "New game…"), "Ctrl+N",
             lambda w: w.games.choose_new()),
    _command("restart", QT_TRANSLATE_NOOP("Action", "Restart"), "Ctrl+R",
             lambda w: w.model.session.restart()),
    None,
    _command("open", QT_TRANSLATE_NOOP("Action", "Open a game file…"), "Ctrl+O",
             lambda w: w.games.choose_file()),
    _command("save", QT_TRANSLATE_NOOP("Action", "Save as a game file…"), "Ctrl+S",
             lambda w: w.games.choose_save()),
    None,
    _command("records", QT_TRANSLATE_NOOP("Action", "Records…"), "Ctrl+E",
             lambda w: w.show_records()),
    _command("settings", QT_TRANSLATE_NOOP("Action", "Settings…"), "Ctrl+,",
             lambda w: w.show_settings()),
    None,
    _command("quit", QT_TRANSLATE_NOOP("Action", "Quit"), "Ctrl+Q", lambda w: w.close()),
))

_PLAY_A_CARD = Menu(QT_TRANSLATE_NOOP("Action", "Play a card"), (
    *_per_column("column", QT_TRANSLATE_NOOP("Action", "Play column {number}"), "", _play),
    _command("reserve", QT_TRANSLATE_NOOP("Action", "Play the reserve card"), "R",
             _play(Pile.RESERVE)),
    _command("waste", QT_TRANSLATE_NOOP("Action", "Play the waste card"), "W", _play(Pile.WASTE)),
))

_PICK_UP = Menu(QT_TRANSLATE_NOOP("Action", "Pick up"), (
    *_per_column("pick_column", QT_TRANSLATE_NOOP("Action", "Pick up column {number}"), "Shift+",
                 _pick_up),
    _command("pick_reserve", QT_TRANSLATE_NOOP("Action", "Pick up the reserve card"), "Shift+R",
             _pick_up(Pile.RESERVE)),
    _command("pick_waste", QT_TRANSLATE_NOOP("Action", "Pick up the waste card"), "Shift+W",
             _pick_up(Pile.WASTE)),
    _command("put_back", QT_TRANSLATE_NOOP("Action", "Put the held cards back"), "Esc",
             lambda w: w.model.hand.put_back()),
))

_CURSOR = Menu(QT_TRANSLATE_NOOP("Action", "Cursor"), (
    _command("left", QT_TRANSLATE_NOOP("Action", "One pile to the left"), "Left",
             lambda w: w.step_cursor(-1), repeats=True),
    _command("right", QT_TRANSLATE_NOOP("Action", "One pile to the right"), "Right",
             lambda w: w.step_cursor(1), repeats=True),
    _command("up", QT_TRANSLATE_NOOP("Action", "Up the column, or hold more cards"), "Up",
             lambda w: w.model.hand.climb(1), repeats=True),
    _command("down", QT_TRANSLATE_NOOP("Action", "Down the column, or hold fewer cards"), "Down",
             lambda w: w.model.hand.climb(-1), repeats=True),
    _command("next_group", QT_TRANSLATE_NOOP("Action", "Next group of piles"), "Tab",
             lambda w: w.step_group(1), repeats=True),
    _command("previous_group", QT_TRANSLATE_NOOP("Action", "Previous group of piles"), "Shift+Tab",
             lambda w: w.step_group(-1), repeats=True),
    _command("activate", QT_TRANSLATE_NOOP("Action", "Pick up or put down at the cursor"), "Enter",
             lambda w: w.model.hand.activate(w.model.hand.cursor)),
))

_SWITCHES = Menu(QT_TRANSLATE_NOOP("Action", "Switch play"), (
    _command("switch_next", QT_TRANSLATE_NOOP("Action", "Switch: next choice"), "Space",
             lambda w: w.model.scanner.press_next(), is_switch=True),
    _command("switch_choose", QT_TRANSLATE_NOOP("Action", "Switch: choose"), "Enter",
             lambda w: w.model.scanner.press_choose(), is_switch=True),
))

_PLAY = Menu(QT_TRANSLATE_NOOP("Action", "Play"), (
    _command("undo", QT_TRANSLATE_NOOP("Action", "Undo"), "U Ctrl+Z",
             lambda w: w.model.session.undo()),
    _command("redo", QT_TRANSLATE_NOOP("Action", "Redo"), "Shift+U Ctrl+Y Ctrl+Shift+Z",
             lambda w: w.model.session.redo()),
    None,
    _command("draw", QT_TRANSLATE_NOOP("Action", "Draw from the stock"), "Space",
             lambda w: w.model.hand.draw()),
    _command("moves", QT_TRANSLATE_NOOP("Action", "Legal moves…"), "M", lambda w: w.show_moves()),
    _PLAY_A_CARD, _PICK_UP, _CURSOR, _SWITCHES,
))

_COACH = Menu(QT_TRANSLATE_NOOP("Action", "Coach"), (
    _command("hint", QT_TRANSLATE_NOOP("Action", "Hint"), "H", lambda w: w.model.coach.give_hint()),
    _command("play_hint", QT_TRANSLATE_NOOP("Action", "Play the hint"), "Shift+H",
             lambda w: w.model.coach.play_hint()),
    None,
    _command("winnable", QT_TRANSLATE_NOOP("Action", "Can I still win?"), "K",
             lambda w: w.model.coach.judge()),
    _command("way_back", QT_TRANSLATE_NOOP("Action", "Back to a winnable position"), "Shift+K",
             lambda w: w.model.coach.go_back()),
    None,
    _command("show_me", QT_TRANSLATE_NOOP("Action", "Show me the solution"), "",
             lambda w: w.games.show_solution()),
))

_ASK = Menu(QT_TRANSLATE_NOOP("Action", "Ask"), (
    _command("ask_playable", QT_TRANSLATE_NOOP("Action", "Everything playable"), "T",
             lambda w: w.tell(piles.playable(w.position))),
    _command("ask_where", QT_TRANSLATE_NOOP("Action", "Cursor, deal, moves and time"), "I",
             lambda w: w.tell(answers.whereabouts(w.model))),
    None,
    _command("ask_columns", QT_TRANSLATE_NOOP("Action", "All columns"), "C",
             lambda w: w.tell(answers.all_columns(w.position))),
    *_per_column("ask_column", QT_TRANSLATE_NOOP("Action", "Column {number}, card by card"),
                 "Ctrl+", _read),
    _command("ask_foundations", QT_TRANSLATE_NOOP("Action", "Foundations"), "F",
             lambda w: w.tell(piles.foundations(w.position))),
    _command("ask_base", QT_TRANSLATE_NOOP("Action", "Base rank"), "B",
             lambda w: w.tell(piles.base_rank(w.position))),
    _command("ask_stock", QT_TRANSLATE_NOOP("Action", "Stock and waste"), "S",
             lambda w: w.tell(answers.stock_and_waste(w.position))),
    _command("ask_next_pass", QT_TRANSLATE_NOOP("Action", "Seen cards on the next pass"), "Shift+S",
             lambda w: w.tell(answers.coming_up(w.model.session.game))),
    None,
    _command("repeat", QT_TRANSLATE_NOOP("Action", "Last message again"), "L",
             lambda w: w.announcer.repeat()),
    _command("log", QT_TRANSLATE_NOOP("Action", "Message log…"), "Ctrl+L", lambda w: w.show_log()),
))

_VIEW = Menu(QT_TRANSLATE_NOOP("Action", "View"), (
    _command("zoom_in", QT_TRANSLATE_NOOP("Action", "Larger cards"), "Ctrl++ Ctrl+=",
             lambda w: w.zoom(1), repeats=True),
    _command("zoom_out", QT_TRANSLATE_NOOP("Action", "Smaller cards"), "Ctrl+-",
             lambda w: w.zoom(-1), repeats=True),
    _command("zoom_reset", QT_TRANSLATE_NOOP("Action", "Fit the cards to the window"), "Ctrl+0",
             lambda w: w.zoom(0)),
    None,
    _command("full_screen", QT_TRANSLATE_NOOP("Action", "Full screen"), "F11",
             lambda w: w.toggle_full_screen()),
))

_HELP = Menu(QT_TRANSLATE_NOOP("Action", "Help"), (
    _command("help", QT_TRANSLATE_NOOP("Action", "How to play…"), "F1", lambda w: w.show_help()),
    _command("keys", QT_TRANSLATE_NOOP("Action", "Change the keys…"), "", lambda w: w.show_keys()),
    _command("about", QT_TRANSLATE_NOOP("Action", "About Canfield…"), "", lambda w: w.show_about()),
))
# fmt: on

MENUS = (_GAME, _PLAY, _COACH, _ASK, _VIEW, _HELP)
COMMANDS = {command.id: command for menu in MENUS for command in menu.commands()}
