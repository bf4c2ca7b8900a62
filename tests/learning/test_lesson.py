"""The lesson, in the real window."""

import re

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea

from canfield_qt.engine.position import Pile
from canfield_qt.engine.reading import read_moves
from canfield_qt.engine.rules import DRAW
from canfield_qt.instance import LaunchRequest
from canfield_qt.model.activities.course import FINISHED, LESSON, Topic, game_at
from canfield_qt.solver.plain_player import forgives
from canfield_qt.window.panels.lesson_outline import LessonOutline
from canfield_qt.wording import language
from tests.support.player import LEFT, Player, pause, wait_until
from tests.support.switches import answer, choose, offers

ENDING = read_moves("9S-F draw 2S-3 AH-3")
# From the deal, found by random play.
DEAD_END = """
8H-F TD-1 KS-2 draw QD-2 JC-2 draw JC-1 JC-2 draw JC-1 draw JC-2 draw JC-1 JC-2 draw draw draw JC-1
JC-2 JC-1 JC-2 draw draw draw JC-1 draw draw JC-2 draw 7D-F JC-1 draw JC-2 draw JC-1 draw JS-2 draw
draw draw TD-2 draw draw 4H-4 TD-1 draw draw draw TD-2 TD-1 draw TH-2 draw draw draw draw draw 3C-4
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
        player = launch(2, 3, lesson_step=topic.value, **settings)
        player.choose("lesson")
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
    wait_until(lambda: player.model.coach.hint)
    assert player.model.coach.hint.moves == read_moves("QD-1")
    player.drag("QD", "KC")
    for _ in range(13):
        assert "Step 11 of 15" in shown(player)
        player.click(Pile.STOCK)
    player.double_click("7D")
    player.drag("3H", Pile.COLUMN_3)
    player.choose("winnable")
    wait_until(lambda: "Step 15 of 15" in shown(player))
    for move in ENDING:
        player.click(Pile.STOCK) if move == DRAW else player.drag(*player.ends(move))
    assert player.position.is_won
    assert player.area.game_banner.isHidden()
    assert "the ending played itself" in shown(player)

    player.push("Play a real game")
    assert (player.area.panel, player.position.draw) == (None, 1)
    assert forgives(player.position)
    assert (player.records().played, player.model.settings.lesson_step) == (0, FINISHED)


def test_a_newcomer_finishes_it_by_one_switch(newcomer):
    player = newcomer()
    player.press("Enter")
    answer(player, "Yes", "2 seconds")
    player.model.preferences.override(scan_ms=300)  # Only to save time.
    choose(player, "Learn to play", "Start")
    assert "Press your switch" in shown(player)
    asked = {
        Topic.UNDO: ["Undo"],
        Topic.HINT: ["Hint", *read_moves("QD-1")],
        Topic.TURN_OVER: ["Draw until"],
        Topic.WINNABLE: ["Can I still win?"],
    }
    for step in LESSON[1:-1]:
        for wanted in asked.get(step.topic, [step.move]):
            first = player.parts.scanner.choices[0] if offers(player) else None
            assert first.move == wanted or first.text.startswith(wanted)
            choose(player, wanted)
            wait_until(lambda: not player.model.coach.is_thinking)
    assert "Step 15 of 15" in shown(player)
    choose(player, *ENDING)
    assert player.position.is_won
    assert offers(player)[0].startswith("Play a real game")
    choose(player, "Play a real game")
    assert (player.area.panel, player.model.settings.switches) == (None, 1)


def test_by_ear_it_is_finished_by_the_keys_that_it_names(learner):
    player, named = learner(), []
    while "Step 15 of 15" not in told(player):
        for key in re.findall(r"[Pp]ress ([\w+]+)", told(player)):
            named.append(key)
            player.press(key)
            wait_until(lambda: not player.model.coach.is_thinking)
        assert len(named) < 20
    assert {"D", "K", "H", "Shift+H"} <= set(named)
    heard = " ".join(player.log)
    assert "question mark key tells what you can do there" in heard
    assert len(heard.partition("Step 1 of")[2].split()) < 1000  # Five minutes, at 200 a minute.


def test_shift_h_does_every_step_whatever_the_settings(learner):
    player = learner(autoplay=False, autofinish=False)
    for _ in range(25):
        if player.position.is_won:
            break
        player.ask("Shift+H")
    assert "You won" in shown(player)


@pytest.mark.parametrize("draw", [1, 3])
def test_the_game_that_follows_costs_no_begun_game(launch, draw):
    player = launch(2, draw, lesson_step=Topic.FINISH.value, level="hard")
    player.press("Space")
    begun = player.session.attempt
    player.choose("lesson")
    player.press("W", "Space", "W", "W")
    player.push("Back to your game" if draw == 1 else "Play a real game")
    assert (player.dialog, player.area.panel, player.position.draw) == (None, None, 1)
    assert player.session.unfinished(begun.rules).id == begun.id
    assert (player.records(draw).played, player.model.settings.level) == (0, "hard")
    assert draw == 1 or forgives(player.position)


def test_the_flag_opens_it_with_no_welcome(newcomer):
    player = newcomer(lesson=True)
    assert player.dialog is None
    assert "Step 1 of 15" in shown(player)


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
    assert "Step 4 of 15" in shown(player)
    player.push("Back")
    assert "Step 3 of 15" in shown(player)
    assert player.records().played == 0


@pytest.mark.parametrize(
    ("topic", "key", "reason"),
    [
        (Topic.TABLE, "R", "The cards can be moved from the next step on."),
        (Topic.BASE_RANK, "Space", "The rules allow that move"),
        (Topic.WASTE, "R", "Well spotted"),
        (Topic.RESERVE_FIRST, "W", "That queen will come round again."),
    ],
)
def test_a_wrong_move_is_held_back_and_explained(learner, topic, key, reason):
    player = learner(topic)
    before = player.position
    player.press(key)
    assert player.position == before
    assert told(player).startswith(reason)
    assert reason in shown(player)
    player.press("Shift+H")
    assert reason not in shown(player)


def test_an_illegal_move_gets_the_rule_and_then_the_task(learner):
    player = learner(Topic.BUILD_DOWN)
    player.press("Shift+R", "3")
    assert told(player).startswith("Move the 10 of diamonds onto the jack of clubs")
    assert "it needs a red 9" in player.log[-2]


@pytest.mark.parametrize("topic", [Topic.STOCK, Topic.UNDO, Topic.RESERVE_FIRST, Topic.TURN_OVER])
def test_no_other_key_leads_off_the_prepared_line(learner, topic):
    player = learner(topic)
    before = player.position
    player.press("Ctrl+R", "Shift+U", "P", "V", "Shift+K", "Shift+F", "Esc", "1", "H")
    assert (player.position, player.dialog) == (before, None)
    assert player.model.activities.current.step.topic is topic


@pytest.mark.parametrize(
    ("topic", "keys"),
    [
        (Topic.STOCK, ["D"]),
        (Topic.TURN_OVER, ["Space", "Space", "D"]),
        (Topic.AUTOPLAY, ["Shift+F"]),
    ],
)
def test_a_key_that_makes_several_moves_stays_on_the_prepared_line(learner, topic, keys):
    player = learner(topic)
    player.press(*keys)
    assert player.model.activities.current.step.topic is not topic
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
    player.press("Ctrl+R")
    player.play(DEAD_END)
    assert "A dead end. No useful move is left." in told(player)
    player.push("Try again")
    assert player.position == start


def test_a_lesson_that_was_won_starts_afresh(learner, launch):
    learner(Topic.FINISH).press("W", "Space", "W", "W")
    player = launch()
    player.choose("lesson")
    assert "Step 1 of 15" in shown(player)


def test_a_step_is_told_after_its_move_and_names_the_players_own_key(learner):
    player = learner(Topic.CORNER, keys={"draw": ["X"]})
    assert "Drag it there" in shown(player)
    player.press("R")
    assert told(player).startswith("Step 5 of 15: The stock.")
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
    assert "Step 2 of 15" in shown(player)


def test_a_new_game_ends_it(learner):
    player = learner()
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
    player = learner(Topic.TURN_OVER, size=size, text_scale=scale)
    panel = player.area.panel
    (text,) = panel.findChildren(QScrollArea)
    for code in language.available() if scale == 200 else ["en"]:
        player.set(language=code)
        pause(0.02)
        assert text.verticalScrollBar().maximum() == 0 or text in player.area.controls
        assert text.widget().width() <= text.viewport().width()
        for button in filter(QAbstractButton.isVisible, panel.findChildren(QAbstractButton)):
            assert button.width() >= button.sizeHint().width(), (code, button.text())
