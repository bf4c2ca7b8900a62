from pathlib import Path

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtTest import QTest

from canfield_qt.engine.position import Pile
from canfield_qt.engine.reading import read_moves
from canfield_qt.table import animator as animator_module
from tests.support.pixels import stale_pixels
from tests.support.player import LEFT, SILENT_WORKER, card, case, wait_until


class Stopwatch:
    """Stands in for the animator's clock, so that a test can stop at any moment."""

    def __init__(self, player):
        self.ms, self.animator = 0.0, player.view.table_scene.animator

    def run_until(self, condition):
        began = self.ms
        while not condition():
            assert self.animator.is_busy
            self.ms += 10
            self.animator._frame()
        return self.ms - began


@pytest.fixture
def stop_time(monkeypatch):
    def stop(player):
        watch = Stopwatch(player)
        watch.animator.jump(player.view.table.placements)
        monkeypatch.setattr(animator_module, "_now_ms", lambda: watch.ms)
        return watch

    return stop


def where(player, name):
    item = player.view.table_scene.cards[card(name)]
    return QRectF(item.pos() - item.half, player.view.table.layout.card)


@pytest.mark.parametrize(("speed", "ms"), [(50, 460), (100, 230), (200, 120)])
def test_cards_glide_at_the_chosen_speed(launch, stop_time, speed, ms):
    player = launch(2, 3, animation_speed=speed, worker=SILENT_WORKER)
    watch = stop_time(player)
    player.press("3")
    home = player.view.table.card_rect(card("TC"))
    assert watch.run_until(lambda: where(player, "TC") == home) == pytest.approx(ms, abs=10)


def test_a_card_that_goes_up_during_the_deal_is_seen_to_lie_and_then_to_go(player, stop_time):
    watch, reports = stop_time(player), []
    player.model.reported.connect(reports.append)
    for number in range(3, 40):
        reports.clear()
        player.model.dealer.deal_number(number, 3)
        if steps := reports[0].opening.steps:
            break
    going, source = steps[0].move.card, steps[0].events[0].source
    dealt, item = player.view.table.layout.slot(source), player.view.table_scene.cards[going]
    watch.run_until(lambda: where(player, str(going)) == dealt and item.face_up)
    assert watch.run_until(lambda: where(player, str(going)) != dealt) >= 250
    home = player.view.table.card_rect(going)
    assert watch.run_until(lambda: where(player, str(going)) == home) >= 400


def test_the_win_card_waits_for_the_last_card(launch, stop_time):
    player = launch(file=case("almost-finishing-draw-3"), worker=SILENT_WORKER)
    watch, banner = stop_time(player), player.area.game_banner
    player.play("6D-1")
    assert banner.text.startswith("You won!")  # A reader need not wait.
    items = player.view.table_scene.cards.values()
    while watch.animator.is_landing:
        assert banner.graphicsEffect().opacity() == 0
        assert player.area.childAt(banner.geometry().center()) is player.view.viewport()
        now = watch.ms
        watch.run_until(lambda: watch.ms > now + 100 or not watch.animator.is_landing)  # noqa: B023
    assert sum(not item.placement.pile.is_foundation for item in items) <= 1  # Of the wreath.
    wait_until(lambda: not banner.graphicsEffect())
    assert banner.isAncestorOf(player.area.childAt(banner.geometry().center()))


def test_any_key_skips_the_finish_and_the_celebration(launch, stop_time):
    player = launch(file=case("almost-finishing-draw-3"), worker=SILENT_WORKER)
    watch = stop_time(player)
    player.play("6D-1")
    assert watch.animator.has_more_cues
    player.press("X")
    assert not watch.animator.is_busy
    wait_until(lambda: not player.area.game_banner.graphicsEffect())


def test_reduced_motion_removes_all_movement(launch):
    player = launch(file=case("almost-finishing-draw-3"), reduce_motion=True)
    for keys in (["Space"], ["U"], player.keys_for(*read_moves("6D-1"))):
        player.press(*keys)
        assert not player.view.table_scene.animator.is_busy
    assert player.position.is_won
    assert not player.area.game_banner.graphicsEffect()


@pytest.mark.parametrize("zoom", [100, 300])
def test_undo_clicks_that_arrive_together_leave_nothing_on_the_cloth(launch, zoom):
    file = str(Path(__file__).with_name("fast-undo.txt"))
    player = launch(file=file, worker=SILENT_WORKER, size=(790, 590), zoom=zoom)
    assert stale_pixels(player) is None
    for _ in range(6):
        QTest.mouseClick(player.window.toolbar.buttons["undo"], LEFT)
    assert stale_pixels(player) is None


def test_a_pause_hides_every_card(player):
    player.press("P")
    items = player.view.table_scene.cards.values()
    assert not any(item.isVisible() for item in items)
    assert player.area.game_banner.text.startswith("Paused")
    player.click(player.view.mapTo(player.window, player.view.rect().center()))
    assert player.area.game_banner.text == ""
    assert player.view.table_scene.cards[player.position.top(Pile.RESERVE)].isVisible()
