import contextlib
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from canfield_qt.engine.assists import Assists
from canfield_qt.engine.family import FAMILY
from canfield_qt.engine.problems import NotationError, Problem
from canfield_qt.engine.reading import MAX_BYTES, read_file, read_game
from canfield_qt.engine.writing import write_game, write_position
from tests.support.games import games, table_text

CLEAN = "Draw: 3\nDeal: 2\nMoves: TC-2 JH-3 7S-F draw\n"


def read(data):
    return read_file(io.BytesIO(data))


@settings(max_examples=15)
@given(games(family=FAMILY))
def test_a_game_round_trips(game):
    again = read_game(write_game(game))
    assert (again.position, again.deal_number) == (game.position, game.deal_number)
    assert list(again.moves()) == list(game.moves())


@settings(max_examples=15)
@given(games(family=FAMILY))
def test_a_position_round_trips(game):
    assert read_game(write_position(game.position)).position == game.position


@settings(max_examples=15)
@given(games(st.just(Assists(autofinish=False)), FAMILY))
def test_reading_joins_each_safe_card_to_the_action_before_it(game):
    again = read_game(write_game(game))
    assert (again.opening, again.turns) == (game.opening, game.turns)
    assert (again.position, again.seen) == (game.position, game.seen)


@settings(max_examples=60)
@given(st.binary() | st.text().map(str.encode))
def test_no_input_raises_anything_but_a_notation_error(data):
    with pytest.raises(NotationError):
        read(data)


@settings(max_examples=150)
@given(
    st.sampled_from([CLEAN, table_text("6H", "JH", "TC", "9S", reserve="2C", moves="TC-2")]),
    st.integers(0, 260),
    st.integers(0, 8),
    st.text(max_size=6) | st.sampled_from([":", "\n", "9" * 5000, "²", "ſ", "Deal: 1\n", "-"]),
)
def test_a_damaged_game_is_read_or_refused_with_a_line(text, start, length, insert):
    damaged = text[:start] + insert + text[start + length :]
    with contextlib.suppress(NotationError):
        assert read(damaged.encode()).position.draw in (1, 3)


@pytest.mark.parametrize(
    "data",
    [
        *(
            CLEAN.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32")
        ),
        *(CLEAN.replace("\n", end).encode() for end in ("\r", "\r\n", "\r\r\n", " \t\n\n")),
        *(
            f"{title}\nDraw: 3\nDeal: 2{end}\n{CLEAN.split('2', 1)[1]}".encode(name)
            for title, name in [("Моя игра", "utf-8"), ("私のゲーム、最高の一局です", "shift_jis")]
            for end in ("", " ")
        ),
        CLEAN.encode() + b"\0" * 101,
        f"Partie von Jürgen\n{CLEAN}".encode("cp1252"),
        f"Saved on Tuesday at 12:30\nGame: my best\n=====\n{CLEAN}\x1a".encode(),
        f"{CLEAN}Status: whatever\n".encode(),
        "moves : 10♣ - 2, j♥\ufe0f–3;\n 7s-f # safe\n DRAW\nDEAL：\u00a02\ndraw:3".encode(),
    ],
)
def test_files_as_people_save_them_read_the_same(data):
    assert write_game(read(data)) == CLEAN


@pytest.mark.parametrize(
    ("text", "problem", "line"),
    [
        ("", Problem.NO_START, 1),
        ("\nDeal: 2", Problem.MISSING_KEY, 2),
        ("Mves: draw draw\nDraw: 3\nDeal: 2", Problem.UNKNOWN_KEY, 1),
        ("Draw: 3\nDeal: 0", Problem.BAD_DEAL, 2),
        ("Draw: 3\nDeal: 1000000000", Problem.BAD_DEAL, 2),
        ("Draw: 3\nDeal: 2\nBase: 7", Problem.TWO_STARTS, 3),
        ("Draw: 3\nDeal: 2\ndraw", Problem.NO_KEY, 3),
        (CLEAN + CLEAN, Problem.DOUBLED_KEY, 4),
        (CLEAN + "\n4D-9", Problem.BAD_MOVE, 5),
        ("Rules: klondike\nDeal: 2", Problem.BAD_RULES, 1),
        ("Rules: canfield\nDeal: 2", Problem.MISSING_KEY, 1),
        ("Rules: Rainbow\nDraw: 3\nDeal: 2", Problem.DRAW_DISAGREES, 2),
        ("Rules: storehouse\nPass: 4\nBase: 7\nFoundations: 6C 6D 6H 6S", Problem.BAD_PASS, 2),
        ("Draw: 1\nPass: 2\nBase: 7\nFoundations: 6C 6D 6H 6S", Problem.PASS_NOT_COUNTED, 2),
        ("Rules: STOREHOUSE\nDeal: 1\nMoves: 3C-4", Problem.NOT_IN_SUIT, 3),
        ("Rules: rainbow\nDeal: 1\nMoves: 3C-1", Problem.NOT_ONE_LOWER, 3),
        ("Draw: 3\nBase: 1", Problem.BAD_RANK, 2),
        ("Draw: 3\nBase: 7\nStock: 7X", Problem.BAD_CARD, 3),
        ("Draw: 3\nBase: 7\nFoundations: 7C 8C", Problem.DOUBLED_SUIT, 3),
        ("Draw: 3\nBase: 7\nFoundations: 6C 6D 6H 5S", Problem.MISSING_CARDS, 3),
        ("Draw: 3\nBase: 7\nFoundations: 6C 6D 6H 6S\nMoves: draw", Problem.NOTHING_TO_DRAW, 4),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(text, problem, line):
    with pytest.raises(NotationError, match=f"^Line {line}: ") as refused:
        read_game(text)
    assert refused.value.problem is problem


def test_a_file_past_the_limit_is_refused_without_being_read():
    file = io.BytesIO(CLEAN.encode().ljust(3 * MAX_BYTES))
    with pytest.raises(NotationError, match="5 MB"):
        read_file(file)
    assert file.tell() == MAX_BYTES + 1
    assert read(CLEAN.encode().ljust(MAX_BYTES)).deal_number == 2
