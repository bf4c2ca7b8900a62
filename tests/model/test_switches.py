from canfield_qt.engine.position import COLUMNS
from canfield_qt.engine.rules import Move, is_legal
from canfield_qt.look.art.marks import Mark
from canfield_qt.model.scanner import Option
from tests.support.player import pause, wait_until


def choose(player, wanted):
    scanner = player.model.scanner
    for _ in scanner.choices:
        if isinstance(scanner.choice, Move):
            assert is_legal(player.position, scanner.choice)
        if scanner.choice == wanted:
            return player.press("Enter")
        player.press("Space")
    raise AssertionError(f"{wanted} is not among {scanner.choices}")


def test_two_switches_win_a_game_undo_and_start_another(launch):
    player = launch(2, 3, switches=2)
    while not player.position.is_won:
        choose(player, Option.MORE)
        choose(player, Option.HINT)
        player.await_solver()
        move = player.model.coach.hint.move
        choose(player, Option.BACK)
        if move not in player.model.scanner.choices:  # The first empty column stands for them all.
            move = Move(move.card, next(c for c in COLUMNS if not player.position.cards(c)))
        choose(player, move)
    assert player.records().won == 1
    assert choose(player, Option.UNDO).startswith("Undone.")
    choose(player, Option.MORE)
    choose(player, Option.NEW_DRAW_1)
    assert "Its first result stands." in player.area.offer.text()
    assert choose(player, Option.LEAVE).startswith("New game, Draw 1.")


def test_each_choice_is_shown_and_marked(launch):
    player = launch(2, 3, switches=2)
    assert player.area.offer.text() == "Draw."
    player.press("Space")
    assert player.area.offer.text() == "10 of clubs to column 2."
    assert len(player.marks(Mark.SCAN)) == len(player.marks(Mark.TARGET)) == 1


def test_a_switch_is_asked_before_it_leaves_a_game_and_never_meets_a_dialog(launch):
    player = launch(2, 3, switches=2)
    player.press("Enter")
    for wanted in (Option.MORE, Option.NEW_DRAW_3):
        choose(player, wanted)
    assert "counts as a loss" in player.area.offer.text()
    assert player.dialog is None
    assert choose(player, Option.LEAVE).startswith("New game, Draw 3.")
    assert player.records().played == 1


def test_one_switch_scans_by_time_and_rests_when_nobody_presses(launch):
    player = launch(2, 3, switches=1, scan_ms=300)
    scanner = player.model.scanner
    wait_until(lambda: str(scanner.choice) == "TC-2")
    assert player.press("Space").startswith("10 of clubs to column 2.")
    wait_until(lambda: scanner.resting)
    resting_at = scanner.index
    pause(0.4)
    assert scanner.index == resting_at
    player.press("Space")
    assert (scanner.resting, player.game.done) == (False, 1)


def test_a_switch_asks_whether_it_can_win_and_is_offered_its_own_mode_first(launch):
    player = launch(3, 1, switches=2)
    player.await_solver()
    choose(player, Option.MORE)
    assert player.model.scanner.choices[-2:] == [Option.NEW_DRAW_1, Option.NEW_DRAW_3]
    assert choose(player, Option.JUDGE) == "Yes, this game can still be won."


def test_a_switch_closes_each_banner(launch):
    player = launch(4, 3, switches=2)
    player.await_solver()
    player.parts.notices.show(lambda: "A notice.")
    for banner in (player.area.notice_banner, player.area.game_banner):
        assert not banner.isHidden()
        assert choose(player, Option.CLOSE) == "Message closed."
        assert banner.isHidden()
    assert Option.CLOSE not in player.model.scanner.choices
