"""The results as CSV, in the form that the player's spreadsheet expects."""

import csv
import io
from collections.abc import Iterable
from datetime import datetime

from PySide6.QtCore import QLocale

from canfield_qt.storage.attempt import Ending
from canfield_qt.storage.records import Result
from canfield_qt.wording import records
from canfield_qt.wording.family import game_name
from canfield_qt.wording.grammar import translate
from canfield_qt.wording.levels import level_name


def results_csv(results: Iterable[Result], region: QLocale) -> bytes:
    """`region` is the system's, which a spreadsheet follows whatever the game's language.

    Dates are in ISO form and all numbers whole, so that no region misreads them. The byte
    order mark tells Excel that the text is UTF-8.
    """
    uses_commas = region.decimalPoint() == "." and region.territory() != QLocale.Country.Switzerland
    text = io.StringIO()
    table = csv.writer(text, delimiter="," if uses_commas else ";")
    table.writerow(_headings())
    yes, no = translate("Records", "Yes"), translate("Records", "No")
    canfield = translate("Window", "Canfield")
    endings = {
        Ending.WON: translate("Records", "Won"),
        Ending.LOST: translate("Records", "Lost"),
        Ending.SOLVED: translate("Records", "Lost, solution shown"),
    }
    table.writerows(
        [
            datetime.fromtimestamp(each.finished_at).isoformat(" ", "seconds"),
            each.draw,
            each.deal_number,
            each.daily_date,
            level_name(each.level),
            endings[each.ending],
            yes if each.helped else no,
            yes if each.repeat else no,
            records.cards_up(each),
            each.moves,
            int(each.seconds),
            each.restarts,
            canfield if each.rules.is_canfield else game_name(each.rules),
        ]
        for each in results
    )
    return text.getvalue().encode("utf-8-sig")


def _headings() -> list[str]:
    return [
        #: A column heading: when the game ended.
        translate("Records", "Finished"),
        #: A column heading: how many cards a draw turns, 3 or 1.
        translate("Records", "Mode"),
        translate("Records", "Deal"),
        #: A column heading: the date whose daily deal it was.
        translate("Records", "Daily deal"),
        translate("Records", "Level"),
        translate("Records", "Result"),
        translate("Records", "With help"),
        translate("Records", "Played before"),
        translate("Records", "Cards up"),
        translate("Records", "Moves"),
        translate("Records", "Seconds"),
        translate("Records", "Restarts"),
        #: A column heading: Canfield, or the name of a relative such as Rainbow.
        translate("Records", "Game"),
    ]
