"""Show me's panel: the reason for the next move, and the controls."""

from collections import deque

from PySide6.QtWidgets import QGridLayout

from canfield_qt.model.activities.show_me import ShowMe
from canfield_qt.model.app_model import AppModel
from canfield_qt.model.reports import Explained, Report
from canfield_qt.window.messages.announcer import ROUTINE
from canfield_qt.window.panels.host import PanelHost
from canfield_qt.window.panels.side_panel import SidePanel
from canfield_qt.window.widgets.labels import Note
from canfield_qt.wording.coaching import coaching, show_me_keys
from canfield_qt.wording.grammar import translate

_KEPT = 4  # Earlier explanations stay in view, since the eye may be slower than the pace.


def show_solution(host: PanelHost, model: AppModel) -> None:
    show_me = ShowMe(model.session, model.coach)
    show_me.began.connect(lambda: host.area.show_panel(ShowMePanel(host, model, show_me)))
    model.activities.start(show_me)


class ShowMePanel(SidePanel):
    def __init__(self, host: PanelHost, model: AppModel, show_me: ShowMe) -> None:
        super().__init__(host)
        self._model = model
        self._show_me = show_me
        self._title, self._reason = Note(style="title"), Note(style="heading")
        self._keys, self._pace = Note(style="caption"), Note(style="caption")
        self._earlier = Note(style="caption")
        self._told: deque[str] = deque(maxlen=_KEPT + 1)
        for label in (self._title, self._reason, self._earlier):
            self.body.addWidget(label)
        self.body.addStretch()
        self.body.addWidget(self._keys)
        self._pause, self._step = self.button(show_me.toggle_pause), self.button(show_me.step)
        self._slower, self._faster = self.button(show_me.go_slower), self.button(show_me.go_faster)
        self._stop = self.button(show_me.stop)
        grid = QGridLayout()
        self.foot.addWidget(self._pace)
        self.foot.addLayout(grid)
        for index, button in enumerate((self._pause, self._step, self._slower, self._faster)):
            grid.addWidget(button, *divmod(index, 2))
        self.foot.addWidget(self._stop)
        show_me.pause_changed.connect(self._tell_pause)
        show_me.pace_changed.connect(self._tell_pace)
        show_me.controls_wanted.connect(self._pause.setFocus)
        model.reported.connect(self._follow)
        self.retranslate()

    def retranslate(self) -> None:
        self.setAccessibleName(translate("ShowMe", "The solution"))
        self._title.setText(self.accessibleName())
        self._keys.setText(show_me_keys(self._host.key_of))
        is_paused, seconds = self._show_me.is_paused, self._show_me.pace_ms / 1000
        self._pause.setText(
            #: A button: to resume the showing of the solution.
            translate("ShowMe", "Go on") if is_paused else translate("ShowMe", "Pause")
        )
        #: A button: make the next move of the solution, and pause.
        self._step.setText(translate("ShowMe", "One move"))
        self._slower.setText(translate("ShowMe", "Slower"))
        self._faster.setText(translate("ShowMe", "Faster"))
        self._stop.setText(translate("ShowMe", "Stop"))
        pace = translate("ShowMe", "Seconds between moves: {seconds}.")
        self._pace.setText(pace.format(seconds=self.locale().toString(seconds)))

    def _follow(self, report: Report) -> None:
        if isinstance(report, Explained):
            self._told.appendleft(coaching(report, self._host.key_of))
            latest, *earlier = self._told
            self._reason.setText(latest)
            self._earlier.setText("\n\n".join(earlier))

    def _tell_pause(self) -> None:
        self.retranslate()
        paused = self._show_me.is_paused
        text = translate("ShowMe", "Paused.") if paused else translate("ShowMe", "Going on.")
        self._host.announcer.tell(text, about=ROUTINE)

    def _tell_pace(self) -> None:
        self.retranslate()
        self._host.announcer.tell(self._pace.text(), about=ROUTINE)
