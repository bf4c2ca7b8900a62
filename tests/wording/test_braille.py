"""The style for a player who reads a braille display."""

import random

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.cards import DECK
from canfield_qt.engine.chances import draws_to_playable, left_twin
from canfield_qt.engine.game import Game
from canfield_qt.engine.position import SOURCES
from canfield_qt.engine.rules import DRAW, legal_moves
from canfield_qt.wording import braille, moves
from canfield_qt.wording.names import short_name
from canfield_qt.wording.style import Style, Verbosity
from tests.support.catalogues import CODES

BRAILLE = Style(Verbosity.BRAILLE)


def turns(games):
    """Turns as a player makes them who takes any move that gains something."""
    for seed in range(games):
        chance, game = random.Random(seed), Game.dealt(seed + 1, (1, 3)[seed % 2])
        game.settle(Assists())
        while game.done < 60 and not game.position.is_won:
            position = game.position
            gains = [m for m in legal_moves(position) if m != DRAW and not left_twin(position, m)]
            line = gains[:1] or chance.choice([[DRAW], draws_to_playable(position)])
            yield game.play_all(line, Assists())


def focused_name():
    return QAccessible.queryAccessibleInterface(QApplication.focusWidget()).text(
        QAccessible.Text.Name
    )


@pytest.mark.parametrize("games", [20, pytest.param(300, marks=pytest.mark.soak)])
def test_messages_fit_40_cells_and_name_every_card_that_turns_up(speak, games):
    speak("en")
    cells = {"card moves": [], "draws": []}
    for outcome in turns(games):
        text, after = moves.turn(outcome, BRAILLE), outcome.after
        cells["draws" if outcome.steps[0].move == DRAW else "card moves"].append(len(text))
        assert len(braille.resting_line(after)) <= 20
        assert len(moves.undone(outcome, BRAILLE)) <= 20
        turned_up = {after.top(pile) for pile in SOURCES} - {
            None,
            *map(outcome.before.top, SOURCES),
        }
        went = {step.move.card for step in outcome.steps} - {None}
        assert after.is_won or all(str(card) in text for card in turned_up | went), text
    for kind, lengths in cells.items():
        share = sum(length <= 40 for length in lengths) / len(lengths)
        print(f"{share:.1%} of {len(lengths)} {kind} fit 40 cells")
        assert share >= 0.95


@pytest.fixture(scope="module")
def some_turns():
    return list(turns(4))


@pytest.mark.parametrize("code", CODES)
def test_every_language_has_short_names_and_short_messages(speak, some_turns, code):
    speak(code)
    assert len({short_name(card) for card in DECK}) == len(DECK)
    assert all(len(braille.resting_line(turn.after)) <= 20 for turn in some_turns)
    too_long = [text for turn in some_turns if len(text := moves.turn(turn, BRAILLE)) > 40]
    assert len(too_long) <= 0.05 * len(some_turns), too_long


def test_the_line_rests_on_the_table_until_the_cursor_moves(launch):
    player = launch(2, 3, verbosity="braille")
    assert player.press("Space") == "4D, on 8C JD."
    assert focused_name() == "QC 4D: 6H JH TC 9S"
    assert player.press("3") == "TC to 2, 3:QC, R:3C, JH fits 3."
    assert focused_name() == "3C 4D: 6H TC QC 9S"
    player.press("Right")
    assert focused_name() == "Waste, 4D, 3 cards"
    player.press("Left")
    assert focused_name() == "Stock, 31 cards"
    assert player.press("D") == "3 draws, 9D fits 2, on 3H 8H."
    assert player.press("U") == "3 draws undone."
    assert focused_name() == "3C 4D: 6H TC QC 9S"
    player.set(verbosity="normal")
    assert focused_name() == "Stock, 31 cards"


@pytest.mark.parametrize(
    ("language", "text", "short"),
    [
        ("en", "Jack of hearts onto 10 of clubs.", "JH onto TC."),
        ("ru", "Дама пик на короля червей.", "QS на KH."),
    ],
)
def test_any_message_gets_short_card_names(speak, monkeypatch, language, text, short):
    speak(language)
    monkeypatch.setattr(braille, "short_name", str)
    assert braille.shortened(text) == short
