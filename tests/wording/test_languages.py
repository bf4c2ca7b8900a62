import re
import shutil
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QMenu, QTextEdit

from canfield_qt.engine.position import Pile
from canfield_qt.input.key_names import shown
from canfield_qt.instance import LaunchRequest
from canfield_qt.window.actions.menu_bar import ACTIONS
from canfield_qt.wording import language
from canfield_qt.wording.grammar import Noun, clock, duration
from tests.support.catalogues import CODES, ROOT, template
from tests.support.dialogs import DIALOGS
from tests.support.player import Player, case, wait_until, write_settings

GREEK = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "αβψδεφγηιξκλμνοπϙρστθωςχυζ" * 2
)


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        (["pt_PT"], "pt_BR"),
        (["de-AT", "en"], "de"),
        (["zh-Hans-SG"], "zh_CN"),
        (["tlh", "fr_CA"], "fr"),
        (["fi"], "en"),
        (["C"], "en"),
        (["nonsense"], "en"),
    ],
)
def test_the_nearest_language_is_found(wanted, code):
    assert language.nearest(wanted) == code


def test_languages_go_by_their_own_names(qapp):
    names = {code: language.own_name(code) for code in language.available()}
    assert [names[code] for code in ("en", "de", "ru", "ja")] == [
        "English",
        "Deutsch",
        "Русский",
        "日本語",
    ]
    assert len(set(names.values())) == len(names)


def test_a_noun_gives_its_forms_and_its_gender():
    queen = Noun("дама пик|acc=даму пик|gender=f")
    assert f"{queen}, {queen:acc}, {queen:m=ушёл|f=ушла}" == "дама пик, даму пик, ушла"


def test_the_language_changes_at_once_and_the_game_stays(player):
    player.press("3")
    player.set(language="de")
    assert (player.game.done, player.view.look.deck.ranks[10:]) == (1, ("B", "D", "K"))
    assert "Spalte" in player.press("2")
    assert "Spiel" in player.window.menuBar().actions()[0].text().replace("&", "")
    assert QLocale().toString(1234) == "1.234"
    player.set(latin_courts=True)
    assert player.view.look.deck.ranks[10:] == ("J", "Q", "K")


def test_a_language_from_the_command_line_is_for_that_run_only(launch):
    write_settings(launch.folders, {})
    player = Player(launch.folders, LaunchRequest(deal=2, language="ru"))
    assert "Резерв" in player.message
    player.quit()
    assert launch().message.startswith("Game resumed")


def test_russian_has_three_plural_forms(launch):
    launch(2, 3, language="ru")
    assert [duration(n) for n in (21, 22, 25)] == ["21 секунда", "22 секунды", "25 секунд"]


def test_durations_in_english(player):
    assert [duration(n) for n in (0, 1, 370, 3600, 3725)] == [
        "0 seconds",
        "1 second",
        "6 minutes 10 seconds",
        "1 hour",
        "1 hour 2 minutes",
    ]
    assert [clock(n) for n in (5, 370, 3725)] == ["0:05", "6:10", "1:02:05"]


def test_arabic_mirrors_the_window_and_by_default_the_table(launch):
    player = launch(2, 3, language="ar")
    assert QApplication.isRightToLeft()
    assert player.point(Pile.STOCK).x() > player.point(Pile.COLUMN_1).x()
    player.press("Left")
    assert player.model.hand.cursor.pile is Pile.WASTE
    player.set(mirrored=False)
    assert player.point(Pile.STOCK).x() < player.point(Pile.COLUMN_1).x()


@pytest.mark.parametrize("code", CODES)
def test_every_menu_entry_has_a_mnemonic_of_its_own(launch, code):
    bar = launch(2, 3, language=code).window.menuBar()
    for menu in (bar, *bar.findChildren(QMenu)):
        texts = [action.text() for action in menu.actions() if not action.isSeparator()]
        letters = [re.findall("&([^&])", text.replace("&&", "").lower()) for text in texts]
        assert all(len(found) == 1 for found in letters), texts
        assert len({found[0] for found in letters}) == len(texts), texts


@pytest.fixture
def pseudo_language(tmp_path, monkeypatch):
    """Adds a language as a volunteer would, with one file. Every Latin letter turns Greek."""
    folder = tmp_path / "translations"
    folder.mkdir()
    template("uk", tmp_path)  # A language in which Qt's own words are not Latin either.
    catalogue = ElementTree.parse(tmp_path / "uk.ts")
    for message in catalogue.iter("message"):
        parts = re.split(r"(\{\w+\}|%Ln|\*\.txt)", message.findtext("source"))
        text = "".join(part if n % 2 else part.translate(GREEK) for n, part in enumerate(parts))
        translation = message.find("translation")
        translation.attrib.clear()
        for form in translation.findall("numerusform") or [translation]:
            form.text = text
    catalogue.write(folder / "canfield_uk.ts", encoding="utf-8")
    shutil.copy(ROOT / "translations" / "canfield_en.ts", folder)
    monkeypatch.setattr(language, "bundled", tmp_path.joinpath)
    return "uk"


def texts_of(node):
    yield from (node.text(kind) for kind in (QAccessible.Text.Name, QAccessible.Text.Description))
    if isinstance(widget := node.object(), QTextEdit):
        yield widget.toPlainText()
    for child in filter(None, map(node.child, range(node.childCount()))):
        yield from texts_of(child)


def test_a_catalogue_renames_the_keys_that_qt_names(speak, pseudo_language):
    speak(pseudo_language)
    for key in ("Ctrl", "Shift", "Enter", "Esc"):
        assert key.translate(GREEK) in shown("Ctrl+Shift+Enter") + shown("Esc")


def test_no_visible_or_spoken_string_bypasses_translation(launch, pseudo_language):
    player = launch(2, 3, language=pseudo_language, welcomed=False, watch_winnable=True)
    texts = set()

    def gather():
        for window in filter(None, (player.window, player.dialog)):
            texts.update(texts_of(QAccessible.queryAccessibleInterface(window)))
        texts.update(player.log)

    def is_answered():
        timeline = getattr(player.model.activities.current, "timeline", None)
        return timeline.proof if timeline else not player.model.keeps_player_waiting

    player.press("3", "Shift+4", "1", "Esc", "U", "U", "Shift+U", "W", "R", "Space")
    player.play("draw " * 12)
    for id, command in ACTIONS.items():
        if id in DIALOGS or not (command.source.endswith("…") or id in ("quit", "restart")):
            player.choose(id)
            wait_until(is_answered, seconds=90)
            gather()
        if player.dialog:
            player.press("Esc")
    for verbosity in ("braille", "detailed"):
        player.set(verbosity=verbosity)
        player.model.dealer.deal_number(2, 3)
        player.window.access.spots.focus()
        player.win()
        gather()
    player.choose("records")
    gather()
    player.press("Esc")
    player.set(switches=2)
    for name in ("stuck-draw-1", "no-such-game"):
        player.parts.files.open(ROOT / case(name))
        player.await_solver()
        gather()

    keys = {shown(key) for command in ACTIONS.values() for key in command.keys}
    allowed = {
        "English",
        "no",
        "such",
        "game",
        "txt",
        "Alt",
        *("LB", "RB", "LT", "RT", "View", "Menu"),  # These are printed on a gamepad.
        *re.findall("[A-Za-z]+", " ".join(keys)),
    }
    texts = {re.sub(r"\b(speech-dispatcher|lib)[\w-]*", "", text) for text in texts}  # Packages.
    untranslated = {text for text in texts if set(re.findall("[A-Za-z]{2,}", text)) - allowed}
    assert len(texts) > 500
    assert untranslated == set()
