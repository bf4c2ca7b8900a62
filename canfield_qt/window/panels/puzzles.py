"""The panel of the puzzles: the goal, how it goes, and the cards to draw."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QHBoxLayout

from canfield_qt.engine.position import Pile
from canfield_qt.model.activities.puzzles import Headway, Puzzles
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.puzzle_book import Puzzle, PuzzleBook, of_error
from canfield_qt.solver.review.kinds import Kind
from canfield_qt.storage.practice import OwnError
from canfield_qt.window.messages.announcer import ROUTINE
from canfield_qt.window.panels.host import PanelHost
from canfield_qt.window.panels.packets import Packets
from canfield_qt.window.panels.side_panel import SidePanel
from canfield_qt.window.widgets.labels import plain_label
from canfield_qt.wording import puzzles as words
from canfield_qt.wording import seen_cards
from canfield_qt.wording.grammar import as_sentence, message, translate
from canfield_qt.wording.piles import playable


def open_puzzles(
    host: PanelHost,
    model: AppModel,
    theme: Kind | None = None,
    first: Puzzle | None = None,
    leads_to: Callable[[], object] | None = None,
) -> None:
    """The game in progress waits untouched."""
    book = PuzzleBook(model.store)
    first = first or book.next_puzzle(theme, with_own=not leads_to)
    puzzles = Puzzles(model.session, model.solver, book, first, theme, leads_to)
    panel = PuzzlePanel(host, model, puzzles)
    model.activities.start(puzzles)
    host.area.show_panel(panel)


def open_own_puzzle(host: PanelHost, model: AppModel, error: OwnError) -> bool:
    """The error is one of the game on the table. Returns whether it makes a puzzle."""
    if puzzle := of_error(error, model.session.game):
        open_puzzles(host, model, first=puzzle)
    return puzzle is not None


class PuzzlePanel(SidePanel):
    def __init__(self, host: PanelHost, model: AppModel, puzzles: Puzzles) -> None:
        super().__init__(host)
        self._model, self._puzzles = model, puzzles
        self._solved = 0
        self._origin, self._title = plain_label(style="caption"), plain_label(style="title")
        self._text = plain_label(style="prose")
        self._passes = [(plain_label(style="caption"), Packets()) for _ in range(2)]
        for widget in (self._origin, self._title, self._text, *sum(self._passes, ())):
            self.body.addWidget(widget)
        self.body.addStretch()
        self._next, self._skip = self.button(puzzles.go_on), self.button(puzzles.skip)
        self._hint = self.button(partial(host.dispatcher.run, "hint"))
        self._leave = self.button(puzzles.end)
        self._next.setDefault(True)
        lesser = QHBoxLayout()
        for button in (self._hint, self._skip, self._leave):
            lesser.addWidget(button)
        self.foot.addWidget(self._next)
        self.foot.addLayout(lesser)
        puzzles.laid_out.connect(self._introduce)
        puzzles.changed.connect(lambda: model.once_reported(self._tell))
        puzzles.packets_wanted.connect(self._tell_packets)
        model.reported.connect(self.retranslate)
        model.preferences.changed.connect(self.retranslate)

    def retranslate(self) -> None:
        puzzles, game = self._puzzles, self._model.session.game
        if self._model.activities.current is not puzzles:
            return
        self.setAccessibleName(translate("Puzzle", "Puzzle"))
        self._origin.setText(words.origin(puzzles.puzzle, self._solved))
        self._title.setText(words.title(puzzles))
        self._text.setText(words.text(puzzles, game.position))
        passes = words.passes(game.position)
        for index, (label, picture) in enumerate(self._passes):
            heading, packets = passes[index] if index < len(passes) else ("", [])
            self.put(label, heading)
            picture.setVisible(bool(packets))
            picture.show_packets(packets, game.position.draw, game.seen, self._host.table.view.look)
        is_solved = puzzles.headway is Headway.SOLVED
        self.put(self._next, self._way_on() if puzzles.is_decided else "")
        self.put(self._hint, "" if puzzles.is_decided else translate("Action", "Hint"))
        #: A button: to pass on to the next puzzle.
        self.put(self._skip, "" if is_solved else translate("Puzzle", "Skip"))
        #: A button: to leave the puzzles.
        self.put(self._leave, translate("Puzzle", "Leave"))

    def _way_on(self) -> str:
        if self._puzzles.headway is Headway.WRONG:
            return translate("Puzzle", "Try again")
        if self._puzzles.leads_to:
            return translate("Puzzle", "Play Draw 3")
        return translate("Puzzle", "Next puzzle")

    def _introduce(self) -> None:
        host, key = self._host, self._host.key_of("ask_next_pass")
        self._update()
        host.access.focus()
        host.announcer.tell(as_sentence(self._title.text()), about=ROUTINE)
        listen = translate("Puzzle", "Press {key} to hear which cards you will draw.").format(
            key=key
        )
        cards = playable(self._model.session.position)
        host.announcer.add(message(self._text.text(), cards, listen if key else ""))

    def _tell(self) -> None:
        if self._model.activities.current is not self._puzzles:
            return
        self._update()
        sentences = [self._text.text()]
        if self._puzzles.is_decided and (key := self._host.key_of("activate")):
            #: {button} is the text of a button, such as "Next puzzle".
            way_on = translate("Lesson", "{button}: press {key}.")
            sentences.append(way_on.format(button=self._way_on(), key=key))
        self._host.announcer.add(message(*sentences))

    def _update(self) -> None:
        puzzles = self._puzzles
        self._solved = puzzles.book.solved_count()
        self.retranslate()
        self.scroll_area.verticalScrollBar().setValue(0)
        has_goal = not (puzzles.puzzle.own or puzzles.is_decided)
        self._host.table.point_at([Pile.RESERVE] * has_goal, puzzles.shown_move)

    def _tell_packets(self) -> None:
        game = self._model.session.game
        # In Draw 1 every card comes to the top, so those that can be played are told first.
        text = words.passes_aloud(game.position, game.seen) if game.position.draw > 1 else ""
        self._host.announcer.tell(text or seen_cards.coming_up(game.position, game.seen))
