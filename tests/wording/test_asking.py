"""The keys that ask."""

import random
import re
from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtTest import QTest

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.cards import DECK
from canfield_qt.engine.game import Game
from canfield_qt.engine.rules import play
from canfield_qt.model.choices import distinct_moves
from canfield_qt.wording.card_search import cards_called
from canfield_qt.wording.names import card_name, short_name
from canfield_qt.wording.seen_cards import coming_up, coming_up_rows, unblocking, where_is
from tests.support.catalogues import CODES
from tests.support.games import random_move
from tests.support.tables import launch_table

ANSWERS = {
    "T": "Reserve: 3 of clubs, 12 left. Waste: 4 of diamonds. Columns: 6 of hearts, 10 of clubs, "
    "queen of clubs, 9 of spades. All of column 2 fits column 3.",
    "A": "Reserve: 3 of clubs, 12 left. Column 1: 6 of hearts. Column 2: jack of hearts, "
    "10 of clubs. Column 3: queen of clubs. Column 4: 9 of spades. Stock: 31 cards. The waste has "
    "3 cards. 4 of diamonds, covering 8 of clubs, jack of diamonds. Foundations start at 7, the "
    "base rank. Foundations: 7 of diamonds.",
    "Shift+M": "Jack of hearts to column 3, 2 cards. Press 2. Draw. Press Space.",
    "N": "3 of clubs needs 4 of diamonds or 4 of hearts in a column, or 2 of clubs on its "
    "foundation. 4 of diamonds is on top of the waste. Moving a whole column onto another frees "
    "the reserve card too. Column 1 could go on a black 7. All of column 2 fits column 3. "
    "Column 3 could go on a red king. Column 4 could go on a red 10.",
    "?": "Holding 9 of spades. 9 of spades has nowhere to go. Esc puts back what you hold.",
    "I": "Cursor: Stock, 31 cards. Holding 9 of spades. Draw 3, deal 2. 2 moves, ",
    "C": "Column 1: 6 of hearts. Column 2: jack of hearts down to 10 of clubs. Column 3: ",
    "Ctrl+2": "Column 2: jack of hearts, 10 of clubs.",
    "F": "The base rank is 7. Foundations need 8 of diamonds, 7 of clubs, 7 of hearts, 7 of "
    "spades. 1 card up.",
    "B": "The base rank is 7.",
    "S": "Stock: 31 cards. The waste has 3 cards. 4 of diamonds, covering 8 of clubs, jack of ",
    "Shift+S": "No card that you have seen is playable on the next pass. "
    "Not playable: 4 of diamonds. Then 11 cards not yet seen.",
}


@pytest.fixture
def open_table(launch, tmp_path):
    return partial(launch_table, launch, tmp_path)


def rows(dialog):
    return [dialog.list.item(row).text() for row in range(dialog.list.count())]


def test_an_ask_key_answers_and_changes_nothing(player):
    player.press("3", "Space", "Shift+4")
    assert player.press("L") == "Holding 9 of spades."
    before = (player.position, player.model.hand.cursor, player.model.hand.held)
    for key, answer in ANSWERS.items():
        assert player.press(key)[: len(answer)] == answer
        assert (player.position, player.model.hand.cursor, player.model.hand.held) == before


@pytest.mark.parametrize("reserve", ["KD 9C", ""])
def test_the_keys_that_shift_m_tells_make_those_moves(open_table, reserve):
    last = "TH" if reserve else ""
    player = open_table(
        "TD 9S 8D",
        "9H 8C",
        "9D",
        last,
        reserve=reserve,
        waste="7S",
        autoplay=False,
        autofinish=False,
    )
    start = player.position
    told = re.findall(r"Press ([^.]*)\.", player.press("Shift+M"))
    assert len(told) > 4
    for move, keys in zip(distinct_moves(start), told, strict=True):
        player.press(*keys.replace(" arrow", "").split(", then "))
        assert player.position == play(start, move).position
        player.press("U")


def test_told_keys_follow_the_players_own(launch):
    player = launch(2, 3, keys={"column_3": [";"], "draw": []})
    assert player.press("Shift+M") == "10 of clubs to column 2. Press semicolon. Draw."


def test_the_question_mark_tells_what_can_be_done_at_the_cursor(player):
    assert player.press("?").startswith(
        "Stock, 34 cards. Draw. Press Space. D draws until a card can be played."
    )
    assert "Shift+F sends up" in player.press("Tab", "Tab", "?")
    assert player.press("Tab", "Tab", "Right", "Right", "?").startswith(
        "Column 3: 10 of clubs. 10 of clubs to column 2. Press 3. Enter picks a card up."
    )
    assert player.press("3", "Shift+2", "?") == (
        "Holding 10 of clubs. For column 3, press 3. Up arrow picks up one more card. "
        "Esc puts back what you hold."
    )


@pytest.mark.parametrize("verbosity", ["normal", "braille"])
def test_shift_s_puts_playable_cards_first_and_then_opens_a_list(player, verbosity):
    player.press(*["Space"] * 4)
    assert player.press("Shift+S") == (
        "Playable on the next pass: 9 of diamonds. Not playable: 4 of diamonds, 4 of hearts, "
        "6 of spades. Then 8 cards not yet seen."
    )
    player.set(verbosity=verbosity)
    player.press("B", "Shift+S")
    assert player.dialog is None
    player.press("Shift+S")
    assert rows(player.dialog)[:2] == [
        "9 of diamonds is on top of the waste. It fits column 3.",
        "4 of diamonds comes to the top of the waste in 10 draws.",
    ]


def test_ctrl_f_tells_where_a_typed_card_is(player):
    def find(typed):
        player.press("Ctrl+F")
        QTest.keyClicks(player.dialog.name, typed)
        return player.press("Enter")

    player.press("3", "Space")
    assert find("jh") == "Jack of hearts is in column 2, with 1 card on it."
    assert find("8 of Clubs") == "8 of clubs is in the waste, with 1 card on it."
    assert find("7") == (
        "7 of clubs has not been seen yet. 7 of diamonds is on its foundation. "
        "7 of hearts has not been seen yet. 7 of spades has not been seen yet."
    )
    find("joker")
    assert rows(player.dialog) == ["No card has that name."]


def test_ctrl_f_needs_no_typing(player):
    player.press("Ctrl+F", "Tab", *["Down"] * 9)
    assert player.press("Enter") == "10 of clubs is at the end of column 3."


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("en", "10h", "TH"),
        ("en", " T H ", "TH"),
        ("en", "q♠️", "QS"),
        ("en", "Queen of Spades.", "QS"),
        ("en", "hearts 2", "2H"),
        ("en", "a", "AC AD AH AS"),
        ("en", "11h", ""),
        ("de", "pik dame", "QS"),
        ("fr", "roi de trefle", "KC"),
        ("ru", "даму пик", "QS"),
        ("ja", "ハートの７", "7H"),
    ],
)
def test_a_card_is_found_as_people_type_it(speak, language, typed, meant):
    speak(language)
    assert " ".join(map(str, cards_called(typed))) == meant


@pytest.mark.parametrize("code", CODES)
def test_every_card_is_found_by_its_name_and_its_short_name(speak, code):
    speak(code)
    for card in DECK[::5]:
        assert cards_called(str(card_name(card))) == cards_called(short_name(card)) == [card]


def test_n_offers_no_place_on_cards_that_are_up(open_table):
    player = open_table("6H", "6C", "KC", "3D", up="7C 7S 7D", reserve="KD 9C", autoplay=False)
    answer = player.press("N")
    assert "Column 1" not in answer and "Column 2 could go on a red 7." in answer


@pytest.mark.parametrize("draw", [1, 3])
def test_no_answer_depends_on_the_order_of_unseen_cards(speak, draw):
    def answers(position, seen):
        places = [where_is(position, seen, card) for card in DECK]
        return places, *(ask(position, seen) for ask in (coming_up, coming_up_rows, unblocking))

    speak("en")
    chance, game = random.Random(draw), Game.dealt(2, draw)
    for _ in range(12):
        game.play(random_move(game.position, chance), Assists())
        position, unseen = game.position, [card for card in DECK if card not in game.seen]
        swap = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
        reserve, stock = (
            [swap.get(c, c) for c in pile] for pile in (position.reserve, position.stock)
        )
        other = replace(position, reserve=tuple(reserve), stock=tuple(stock))
        assert answers(position, game.seen) == answers(other, game.seen)
