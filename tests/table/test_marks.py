import pytest

from canfield_qt.engine.position import FOUNDATIONS, Pile
from canfield_qt.engine.rules import Move
from canfield_qt.look.art.marks import Mark
from canfield_qt.model.place import Place
from canfield_qt.table.diagram import table_picture
from tests.support.contrast import changes
from tests.support.games import long_column_text, table_text
from tests.support.pixels import picture_of
from tests.support.player import SILENT_WORKER, card


@pytest.fixture
def player(launch):
    return launch(2, 3, reduce_motion=True, worker=SILENT_WORKER)


@pytest.fixture
def opened(launch, tmp_path):
    def start(text, **settings):
        (tmp_path / "game.txt").write_text(text)
        file = str(tmp_path / "game.txt")
        return launch(file=file, reduce_motion=True, worker=SILENT_WORKER, **settings)

    return start


def kinds(player):
    return {mark for mark, _ in player.view.table_scene.marks}


def test_the_focus_ring_shows_only_while_the_keyboard_is_used(player):
    assert kinds(player) == set()
    player.press("Space")
    assert kinds(player) == {Mark.FOCUS}
    player.click(Pile.STOCK)
    assert kinds(player) == set()


def test_a_hint_is_one_outline_and_one_arrow(launch):
    player = launch(2, 3, reduce_motion=True)
    player.choose("hint")
    player.await_solver()
    move, table = player.model.coach.hint.move, player.view.table
    (arrow,) = player.view.table_scene.arrows
    assert kinds(player) == {Mark.HINT}
    source, target = player.ends(move) if move.card else (Pile.STOCK, Pile.WASTE)
    assert table.rect(Place(player.place(source).pile)).contains(arrow.start)
    assert table.top_rect(target).contains(arrow.end)


@pytest.mark.parametrize("look", [{}, {"large_print": True}, {"zoom": 300}], ids=str)
def test_the_arrow_of_a_run_starts_on_the_card_to_drag(opened, look):
    player = opened(table_text("7C 6H 5S 4H", "8D", "7S", "2H", base="9", up="9D"), **look)
    table = player.view.table
    for name, column in ("7C", Pile.COLUMN_2), ("6H", Pile.COLUMN_3):
        player.parts.table.point_at((), Move(card(name), column))
        (arrow,), strip = player.view.table_scene.arrows, player.view.table_scene.strip
        place = (strip and strip.place_at(arrow.start)) or table.place_at(arrow.start)
        assert place == player.place(name)


def test_the_key_caps_come_with_the_first_key(player):
    def label():
        return picture_of(player, player.view.table.layout.label(Pile.COLUMN_1))

    plain = label()
    player.click(Pile.STOCK)
    assert label() == plain
    player.press("Space")
    assert label() != plain


def test_a_hints_arrow_stays_while_its_card_is_held(player):
    player.window.parts.table.point_at((), Move(card("TC"), Pile.COLUMN_2))
    player.click("TC")
    assert len(player.view.table_scene.arrows) == 1
    assert kinds(player) == {Mark.SELECTION, Mark.TARGET}


def test_the_outline_of_a_held_column_is_the_run_that_will_move(player):
    player.press("3", "Shift+2")
    assert player.marks(Mark.SELECTION) == [player.view.table.run_rect(card("JH"))]
    assert player.press("3").startswith("Jack of hearts to column 3, 2 cards.")


def test_where_targets_take_different_runs_each_has_its_arrow(opened):
    player = opened(table_text("6H 5S", "7C", "6D", "2H", base="9", up="9D", reserve="2C 3C"))
    table = player.view.table
    player.press("Shift+1")
    assert len(player.marks(Mark.SELECTION)) == len(player.view.table_scene.arrows) == 2
    player.press(*["Right"] * 8)
    assert player.marks(Mark.SELECTION) == [table.run_rect(card("6H"))]
    player.press("Right")
    assert player.marks(Mark.SELECTION) == [table.run_rect(card("5S"))]


def test_a_draw_3_waste_card_that_fits_is_marked(player):
    player.press(*["Space"] * 6)
    assert player.marks(Mark.FITS) == []
    player.press("Space")
    assert player.marks(Mark.FITS) == [player.view.table.card_rect(card("7C"))]


def test_the_last_move_is_marked_without_motion_and_can_be_shown_as_an_arrow(player):
    assert player.press("Shift+L") == "No move has been made yet."
    player.press("3", "2")
    table, scene = player.view.table, player.view.table_scene
    assert player.marks(Mark.LAST) == [table.card_rect(card(name)) for name in ("TC", "7S")]
    player.press("Shift+L")
    assert player.area.callout.text.startswith("Jack of hearts to column 3")
    assert table.top_rect(Pile.COLUMN_2).contains(scene.arrows[0].start)
    assert table.top_rect(Pile.COLUMN_3).contains(scene.arrows[0].end)
    player.press("Space")
    assert (player.marks(Mark.LAST), scene.arrows) == ([], [])


def test_an_activity_can_point_at_piles_and_at_a_move(player):
    player.window.parts.table.point_at([Pile.RESERVE], Move(card("TC"), Pile.COLUMN_2))
    assert player.view.table.top_rect(Pile.RESERVE) in player.marks(Mark.HINT)
    assert len(player.view.table_scene.arrows) == 1
    player.press("P", "P")
    assert player.marks(Mark.HINT) == []


def test_the_base_rank_stays_in_view_when_every_foundation_is_started(opened):
    pictures = []
    for base in "89":
        up = " ".join(base + suit for suit in "CDHS")
        player = opened(table_text("6H", "5C", "6D", "2H", base=base, up=up, reserve="2C 3C"))
        pictures.append(picture_of(player, player.view.table.layout.label(FOUNDATIONS[0])))
    assert changes(*pictures, at_least=3)


def test_a_covered_waste_card_shows_its_suit_by_its_rank(player):
    player.press("Space")
    corner = player.view.table.exposed_rect(card("JD"))
    corner.setHeight(corner.height() * 0.36)
    corner.setTop(corner.center().y() + 2)
    image = picture_of(player, corner)
    assert image.pixelColor(image.rect().center()).name() == player.view.look.theme.red


def test_the_next_pass_strip_shows_only_seen_cards_that_come_to_the_top(player):
    scene = player.view.table_scene
    player.press("Space", "Space")
    assert scene.strip is None
    player.choose("next_pass_strip")
    assert scene.strip.cards == (card("4D"), card("4H"))
    assert "4 of diamonds, 4 of hearts" in player.press("Shift+S")
    player.press("3", "2", *["Space"] * 2)
    strip = scene.strip
    assert player.marks(Mark.TARGET) == [strip.rects[strip.cards.index(card("9D"))]]


def test_the_focus_ring_hides_nothing_of_the_card_behind_in_a_long_column(opened):
    player = opened(long_column_text(13), size=(1280, 720))
    behind = player.view.table.rect(Place(Pile.COLUMN_2, 11))
    before = picture_of(player, behind)
    player.press("Tab", "Tab", "Tab", "Tab", "Right")
    assert player.marks(Mark.FOCUS) == [player.view.table.top_rect(Pile.COLUMN_2)]
    assert picture_of(player, behind) == before


def test_the_picture_for_the_help_is_a_sharp_table_whatever_the_zoom(player):
    usual = table_picture(player.view.look, 600, 2)
    player.set(zoom=300)
    assert table_picture(player.view.look, 600, 2) == usual
    assert (usual.width(), usual.devicePixelRatio()) == (1200, 2)
    assert 500 < usual.height() < 900


def test_a_hint_gives_way_while_another_pile_is_held(launch):
    player = launch(2, 3, reduce_motion=True)
    scene = player.view.table_scene
    player.press("3", "2", "Space")
    player.ask("H")
    assert player.model.coach.hint.move.card != card("6H")
    player.press("Shift+1")
    assert not scene.arrows
    player.press("Esc")
    assert len(scene.arrows) == 1
