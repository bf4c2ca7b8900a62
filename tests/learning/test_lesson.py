"""The lesson and the puzzles, in the real window."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea

from canfield_qt.engine.position import Pile
from canfield_qt.engine.reading import read_moves
from canfield_qt.engine.rules import DRAW, is_legal
from canfield_qt.instance import LaunchRequest
from canfield_qt.model.activities.course import LESSON, PUZZLES, STEPS, Topic, game_at
from canfield_qt.window.panels.lesson_outline import LessonOutline
from canfield_qt.window.welcome import idle_guide
from canfield_qt.wording import language
from tests.support.player import LEFT, Player, pause, wait_until
from tests.support.switches import choose, offers

ENDING = read_moves("4D-3 2S-4 draw 9H-F TH-F")
# From the last step, found by random play.
DEAD_END = """
draw draw 9S-2 draw 4D-3 draw 2S-4 5C-1 AD-4 TD-2 draw TD-4 draw KS-2 draw KS-4 draw KS-2 3S-1 KS-4
4D-2 draw 4D-1 TD-2 draw draw TH-4 QH-3 draw draw draw QH-4 TH-3 draw TH-4 3H-3 KS-4 draw KS-3 QC-4
draw draw draw draw draw draw draw draw draw draw 9H-F draw TH-F TD-3 AD-2 JH-F 9D-F TS-F 8C-F 9C-2
draw AD-3 KS-2 draw KS-3 QH-2 draw draw 2D-1 draw draw QH-3 KS-2 draw draw KS-3 6C-2
"""


@pytest.fixture
def newcomer(launch):
    """Starts the app on empty folders."""
    players = []

    def start(**request):
        players.append(Player(launch.folders, LaunchRequest(language="en", **request)))
        return players[-1]

    yield start
    for player in players:
        player.quit()


@pytest.fixture
def learner(launch):
    def start(topic=Topic.TABLE, **settings):
        index = [step.topic for step in STEPS].index(topic)
        player = launch(2, 3, lesson_step=index, **settings)
        player.choose("puzzles" if STEPS[index] in PUZZLES else "lesson")
        return player

    return start


def shown(player):
    labels = player.area.panel.findChildren(QLabel)
    return " ".join(label.text() for label in labels if label.isVisible())


def told(player):
    pause(0.01)
    return player.log[-1]


def push_tool(player, text):
    player.push(text, within=player.window.toolbar)


def test_a_newcomer_finishes_it_by_mouse_alone(newcomer):
    player = newcomer()
    own_game = player.position
    player.push("Learn to play")
    player.push("Start")
    assert "Drag it there, or double-click it." in shown(player)
    player.drag("8H", "7H")
    player.double_click("TD")
    player.click("KS")
    player.click("AD")
    assert "Click the stock." in shown(player)
    player.click(Pile.STOCK)
    player.drag("QD", "KS")
    assert "Choose Undo in the toolbar." in shown(player)
    push_tool(player, "Undo")
    player.drag("QH", "KS")
    player.double_click("JC")
    push_tool(player, "Hint")
    wait_until(lambda: "Step 11 of 11" in shown(player))
    for move in ENDING:
        player.click(Pile.STOCK) if move == DRAW else player.drag(*player.ends(move))
    assert player.position.is_won
    assert player.area.game_banner.isHidden()

    for button, puzzle in zip(("Try the puzzles", *["Next puzzle"] * 2), PUZZLES, strict=True):
        player.push(button)
        for move in puzzle.moves:
            while not is_legal(player.position, move):
                player.click(Pile.STOCK)
            player.drag(*player.ends(move))
        assert "You won" in shown(player)
    player.push("Play a real game")
    assert (player.area.panel, player.position) == (None, own_game)
    assert (player.records().played, player.model.settings.lesson_step) == (0, 0)


def test_a_newcomer_finishes_it_by_one_switch(newcomer, monkeypatch):
    monkeypatch.setattr(idle_guide, "IDLE_MS", 50)
    player = newcomer()
    wait_until(lambda: player.model.settings.switches == 1)
    player.model.preferences.override(scan_ms=300)  # Only to save time.
    choose(player, "Learn to play", "Start")
    assert "Press your switch" in shown(player)
    for step in LESSON[1:-1]:
        wanted = {Topic.UNDO: "Undo", Topic.HINT: "Hint"}.get(step.topic) or step.moves[0]
        first = player.parts.scanner.choices[0] if offers(player) else None
        assert first.move == wanted or first.text.startswith(wanted)
        choose(player, wanted)
    wait_until(lambda: "Step 11 of 11" in shown(player))
    choose(player, *ENDING)
    assert player.position.is_won
    assert offers(player)[0].startswith("Try the puzzles")
    choose(player, "Try the puzzles", *PUZZLES[0].moves, "Leave the lesson")
    assert (player.area.panel, player.model.settings.switches) == (None, 1)


def test_shift_h_does_every_step_whatever_the_settings(learner):
    player = learner(autoplay=False, autofinish=False)
    wins = 0
    for _ in range(35):
        player.ask("Shift+H")
        if player.area.panel is None:
            break
        wins += player.position.is_won
    assert (wins, player.area.panel) == (1 + len(PUZZLES), None)


def test_the_flag_opens_it_with_no_welcome(newcomer):
    player = newcomer(lesson=True)
    assert player.dialog is None
    assert "Step 1 of 11" in shown(player)


def test_it_is_left_and_resumed_and_the_players_game_is_untouched(launch):
    player = launch(2, 3)
    player.press("3", "2", "U")
    own_game, attempt = player.position, player.session.attempt
    player.choose("lesson")
    seconds = attempt.seconds
    player.press("Enter", "R", "R")
    player.ask("K")
    assert attempt.seconds == seconds
    in_lesson = player.position
    player.push("Leave")
    assert (player.position, player.game.can_redo) == (own_game, True)
    player.choose("lesson")
    assert player.position == in_lesson

    player = launch()  # Quitting in the middle.
    assert (player.position, player.session.attempt.helped) == (own_game, False)
    player.choose("lesson")
    assert "Step 4 of 11" in shown(player)
    player.push("Back")
    assert "Step 3 of 11" in shown(player)
    assert player.records().played == 0


@pytest.mark.parametrize(
    ("topic", "key", "answer"),
    [
        (Topic.TABLE, "R", "The cards can be moved from the next step on."),
        (Topic.BASE_RANK, "Space", "The rules allow that move"),
        (Topic.WASTE, "R", "Well spotted"),
        (Topic.RESERVE_FIRST, "W", "That queen will come round again."),
    ],
)
def test_a_wrong_move_is_held_back_and_explained(learner, topic, key, answer):
    player = learner(topic)
    before = player.position
    player.press(key)
    assert player.position == before
    assert told(player).startswith(answer)
    assert answer in shown(player)
    player.press("Shift+H")
    assert answer not in shown(player)


def test_an_illegal_move_gets_the_rule_and_then_the_task(learner):
    player = learner(Topic.BUILD_DOWN)
    player.press("Shift+R", "3")
    assert told(player).startswith("Move the 10 of diamonds onto the jack of clubs")
    assert "it needs a red 4" in player.log[-2]


@pytest.mark.parametrize("topic", [Topic.STOCK, Topic.UNDO, Topic.RESERVE_FIRST])
def test_no_other_key_leads_off_the_prepared_line(learner, topic):
    player = learner(topic)
    before = player.position
    player.press("Ctrl+R", "Shift+U", "P", "V", "Shift+K", "Shift+F", "Esc", "1", "H")
    assert (player.position, player.dialog) == (before, None)
    assert player.model.activities.current.step.topic is topic


def test_drawing_until_a_card_fits_stays_on_the_prepared_line(learner):
    player = learner(Topic.STOCK)
    player.press("D")
    assert player.position == game_at(player.model.activities.current.step).position


def test_a_mouse_that_takes_the_wrong_card_of_the_column_is_told_which(learner):
    player = learner(Topic.WHOLE_COLUMN)
    player.press("R")
    assert "take it by the jack" not in told(player)
    player.drag("TD", "QH")
    assert "take it by the jack" in shown(player)


def test_a_dead_end_in_the_last_step_is_told_and_can_be_tried_again(learner):
    player = learner(Topic.FINISH)
    start = player.position
    player.play(DEAD_END)
    assert "A dead end. No useful move is left." in told(player)
    player.push("Try again")
    assert player.position == start


def test_a_look_at_the_puzzles_keeps_the_place_in_the_lesson(learner):
    player = learner(Topic.CORNER)
    player.choose("puzzles")
    player.press("W", "R", "Enter")
    assert "Puzzle 2 of 3" in shown(player)
    player.choose("lesson")
    assert "Step 4 of 11" in shown(player)


def test_after_the_lesson_the_puzzles_resume_and_the_lesson_starts_afresh(launch):
    player = launch(2, 3, lesson_step=STEPS.index(PUZZLES[0]))
    player.choose("puzzles")
    player.press("W", "R")
    player = launch()
    player.choose("puzzles")
    assert "Puzzle 2 of 3" in shown(player)
    player.choose("lesson")
    assert "Step 1 of 11" in shown(player)


def test_a_step_is_told_after_its_move_and_names_the_players_own_key(learner):
    player = learner(Topic.CORNER, keys={"draw": ["X"]})
    assert "Drag it there" in shown(player)
    player.press("R")
    assert told(player).startswith("Step 5 of 11: The stock.")
    assert told(player).endswith("Press X.")
    assert player.log[-2].startswith("King of spades to column 2.")
    assert "Press X." in shown(player)


def test_a_finger_is_told_to_tap(learner):
    player = learner(Topic.STOCK)
    touch, handle = QTest.createTouchDevice(), player.window.windowHandle()
    point = player.point(Pile.FOUNDATION_4)
    QTest.touchEvent(handle, touch).press(0, point).commit()
    QTest.touchEvent(handle, touch).release(0, point).commit()
    wait_until(lambda: "Tap the stock." in shown(player))


def test_a_double_click_on_start_does_not_also_do_the_next_step(learner):
    player = learner()
    (start,) = [b for b in player.area.panel.findChildren(QAbstractButton) if b.text() == "Start"]
    point = start.mapTo(player.window, start.rect().center())
    QTest.mouseDClick(player.window.windowHandle(), LEFT, pos=point)
    assert "Step 2 of 11" in shown(player)


@pytest.mark.parametrize(
    ("topic", "key", "cause"),
    [
        (Topic.KEEP_DOWN, "1", "the only place for the 4 of spades"),
        (Topic.SHIFT_PACKETS, "W", "does not shift the 5"),
        (Topic.SPLIT_COLUMN, "W", "You need both red 10s"),
    ],
)
def test_a_puzzles_trap_is_explained_and_can_be_tried_again(learner, topic, key, cause):
    player = learner(topic)
    start = player.position
    for way_back in "U", "Enter":
        player.press(key)
        assert cause in told(player)
        player.press(way_back)
        assert player.position == start
        assert cause not in shown(player)


def test_the_puzzles_open_from_the_menu_and_a_new_game_ends_them(player):
    player.choose("puzzles")
    assert "Puzzle 1 of 3" in shown(player)
    player.parts.starter.deal(5, 3)
    wait_until(lambda: player.game.deal_number == 5)
    assert player.area.panel is None


def test_the_outline_never_takes_room_from_the_text(learner):
    player = learner(size=(1180, 730), show_messages=True)
    panel, with_outline = player.area.panel, 0
    for _ in LESSON:
        pause(0.02)
        assert panel.scroll_area.verticalScrollBar().maximum() == 0, shown(player)
        with_outline += panel.findChild(LessonOutline).isVisible()
        player.ask("Shift+H")
    assert with_outline


@pytest.mark.parametrize(("size", "scale"), [((1280, 690), 200), ((640, 760), 100)])
def test_its_text_is_in_view_or_can_be_scrolled_by_keys(learner, size, scale):
    player = learner(Topic.SHIFT_PACKETS, size=size, text_scale=scale)
    panel = player.area.panel
    (text,) = panel.findChildren(QScrollArea)
    for code in language.available() if scale == 200 else ["en"]:
        player.set(language=code)
        pause(0.02)
        assert text.verticalScrollBar().maximum() == 0 or text in player.area.controls
        assert text.widget().width() <= text.viewport().width()
        for button in filter(QAbstractButton.isVisible, panel.findChildren(QAbstractButton)):
            assert button.width() >= button.sizeHint().width(), (code, button.text())
