from canfield_qt import __version__
from canfield_qt.window.actions.menu_bar import ACTIONS
from tests.support.dialogs import (
    lines,
    listen,
)
from tests.support.player import pause, wait_until


class TestHelp:
    def test_it_has_the_rules_the_tips_and_every_key(self, player):
        player.press("F1")
        text = player.dialog.text.toPlainText()
        assert "Move all 52 cards to the four foundations." in text
        assert "Empty the reserve first." in text
        assert "\nUndo:\tU, Ctrl+Z\n" in text
        assert [c.id for c in ACTIONS.values() if c.keys and f"\n{c.name}:\t" not in text] == []

    def test_h_goes_round_the_headings_and_the_contents_follow(self, player):
        player.press("F1")
        text, contents = player.dialog.text, player.dialog.contents
        first, *rest = lines(contents)
        for heading in [*rest, first]:
            player.press("H")
            assert text.textCursor().block().text() == contents.currentItem().text() == heading
            assert text.viewport().rect().contains(text.cursorRect())

    def test_the_whole_text_is_laid_out_around_the_pictures(self, player):
        player.press("F1")
        pause(0.05)
        document = player.dialog.text.document()
        blocks = map(document.findBlockByNumber, range(document.blockCount()))
        assert [block.text() for block in blocks if not block.layout().lineCount()] == []

    def test_shift_h_goes_to_the_heading_above_and_says_it(self, player):
        player.press("F1", "H", "Down")
        spoken = listen(player)
        for heading in "The table", "The game", "Keys: Help":
            player.press("Shift+H")
            wait_until(lambda heading=heading: spoken[-1:] == [heading])

    def test_the_contents_lead_into_the_text(self, player):
        player.press("F1", "Shift+Tab", *["Down"] * 6, "Enter")
        assert player.dialog.text.hasFocus()
        assert player.dialog.text.textCursor().block().text() == "Tips for winning"

    def test_typing_cannot_change_it(self, player):
        player.press("F1")
        before = player.dialog.text.toPlainText()
        player.press("X", "Del", "Ctrl+A", "Ctrl+X")
        assert player.dialog.text.toPlainText() == before


def test_about_gives_the_version_and_says_who_translated(player):
    player.choose("about")
    text = player.dialog.text.toPlainText()
    assert text.startswith(f"Canfield {__version__}\n")
    assert "model-made" in text and "native speakers have not checked them" in text
