"""The widget that shows the table and takes the mouse."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView, QWidget

from canfield_qt.engine.cards import Card
from canfield_qt.engine.position import Pile, Position
from canfield_qt.look.art.cloth import paint_cloth
from canfield_qt.look.look import Look
from canfield_qt.model.place import Place
from canfield_qt.model.reports import Change, Report, Started
from canfield_qt.table import choreography
from canfield_qt.table.animator import Cue
from canfield_qt.table.arrangement import Arrangement, Placement
from canfield_qt.table.layout import Layout
from canfield_qt.table.pointer import Pointer
from canfield_qt.table.scene import TableScene
from canfield_qt.table.state import TableState
from canfield_qt.table.zoom_gestures import ZoomGestures

_LIFTED_SCALE = 1.04
_PRESS, _DOUBLE_CLICK = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick
_MOVE, _RELEASE = QEvent.Type.MouseMove, QEvent.Type.MouseButtonRelease
_MOUSE_EVENTS = (_PRESS, _DOUBLE_CLICK, _MOVE, _RELEASE)
_ZOOM_EVENTS = (QEvent.Type.Wheel, QEvent.Type.NativeGesture, QEvent.Type.Gesture)


class TableView(QGraphicsView):
    shifted = Signal()  # The piles are somewhere else in the viewport.
    touched = Signal()
    action_asked = Signal(str)  # A gesture has asked for the action with this id.

    def __init__(self, state: TableState, look: Look, pointer: Pointer) -> None:
        super().__init__()
        self.state, self._pointer, self._zoom = state, pointer, ZoomGestures()
        self._layout = Layout(self.size(), look, self.devicePixelRatioF(), self.rect())
        self._table = Arrangement(self._layout, state.position)
        self._aimed: Pile | None = None
        self._looked_at: Place | None = None  # The pointer is there, with the magnifier on.
        self._focused = self._was_dragging = False
        self.table_scene = TableScene(self)
        self._animator = self.table_scene.animator
        self._animator.finished.connect(self._catch_up)
        self._animator.finished.connect(self._clear_for_win)
        self._animator.landed.connect(self._clear_for_win)
        # While this runs a click may yet be doubled, so no card may move from under the pointer.
        self._clicking = QTimer(self, singleShot=True)
        self._clicking.timeout.connect(self._take_room)
        self._room = self.rect(), 0
        self.table_scene.use(self._layout)
        pointer.setParent(self)
        pointer.changed.connect(self._follow_pointer)
        pointer.action_asked.connect(self.action_asked)
        self.setScene(self.table_scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The spots over the piles hold the focus.
        self.setInteractive(False)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # The layout does the mirroring.
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        # The viewport is our own, or PySide loads every widget class to find out which one Qt made.
        self.setViewport(QWidget())
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().ungrabGesture(Qt.GestureType.PanGesture)
        self.viewport().grabGesture(Qt.GestureType.PinchGesture)
        self._take(state)

    @property
    def look(self) -> Look:
        return self._layout.look

    @property
    def table(self) -> Arrangement:
        """Where the cards of the position belong."""
        return self.arrange(self.state.position)

    @property
    def is_animating(self) -> bool:
        return self._animator.is_busy

    @property
    def awaits_second_click(self) -> bool:
        return self._pointer.hovering_over is not None

    def arrange(self, position: Position) -> Arrangement:
        if self._table.position is not position or self._table.layout is not self._layout:
            self._table = Arrangement(self._layout, position)
        return self._table

    def set_look(self, look: Look) -> None:
        """Draw everything anew, in this look and at the widget's present size."""
        stage, covered = self._room
        size, ratio = self.size(), self.devicePixelRatioF()
        self._layout = replace(
            self._layout, look=look, window=size, pixel_ratio=ratio, stage=stage, covered=covered
        )
        if self.isVisible():  # Its size changes several times while the window is built.
            self.table_scene.use(self._layout)
            self._animator.jump(self._placements())
            self.setSceneRect(self.rect())
            self.redecorate()
            self.shifted.emit()
            self.resetCachedContent()
            self.viewport().update()

    def set_room(self, window: QSize, stage: QRect, covered: int) -> None:
        """The piles keep to the stage, and close up to leave `covered` free at its foot."""
        self._room = stage, covered
        if window != self.size():
            self.resize(window)
        elif covered > self._layout.covered or not self._clicking.isActive():
            self._take_room()

    def corner(self, window: QSize, stage: QRect, covered: int) -> QRect:
        """The bare cloth that the piles would leave under the reserve, given that room."""
        layout = replace(self._layout, window=window, stage=stage, covered=covered)
        is_taken = layout.open_reserve and self.state.next_pass
        return QRect() if is_taken else layout.corner().toRect()

    def set_focused(self, focused: bool) -> None:
        self._focused = focused
        if not focused:  # The button's release may never come.
            self._pointer.cancel()
            self._show_drag()
        self.redecorate()

    def notice_key(self) -> None:
        self._pointer.put_down()
        self._skip_ahead()

    def present(self, state: TableState) -> None:
        """Show other marks on the same position."""
        self._take(state)
        self.redecorate()

    def follow(self, report: Report, state: TableState) -> None:
        """Show the state that a report has led to, and the way there."""
        self._take(state, afresh=isinstance(report, Started))
        self._pointer.follow(report)
        if isinstance(report, Change):
            self._was_dragging = False
            if self.look.motion and not state.paused:
                cues = choreography.script(report, self.arrange, self._stage)
                self._animator.run(cues, self.look.speed)
            else:
                self._animator.jump(self._placements())
        self._show_drag()
        self.redecorate()

    def redecorate(self) -> None:
        if not self.isVisible():
            return
        state, is_over = self.state, self.state.shows_result and not self._animator.is_landing
        if state.paused or (is_over and self.is_animating):
            self.table_scene.clear_decals()
            return
        state = state._replace(
            shows_result=is_over, shows_cursor=state.shows_cursor and self._focused
        )
        if self._looked_at:
            state = state._replace(cursor=self._looked_at, shows_cursor=False)
        dragging = bool(self._pointer.dragged) or self.awaits_second_click
        self.table_scene.decorate(self.table, state, dragging, self._pointer.aim(self.table))

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange:
            self.set_look(self.look)
        return super().event(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in _MOUSE_EVENTS and isinstance(event, QMouseEvent):
            self._follow_mouse(event)
        elif event.type() in _ZOOM_EVENTS and (steps := self._zoom.steps(event)) is not None:
            self._pointer.abandon()
            for _ in range(abs(steps)):
                self.action_asked.emit("zoom_in" if steps > 0 else "zoom_out")
            event.accept()
        else:
            return super().viewportEvent(event)
        self._show_drag()
        return True

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self.set_look(self.look)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.size() != self._layout.window:
            self.set_look(self.look)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        paint_cloth(painter, QRectF(self.rect()), self.look.theme)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def _follow_mouse(self, event: QMouseEvent) -> None:
        pointer, kind, point = self._pointer, event.type(), event.position()
        is_left = event.button() is Qt.MouseButton.LeftButton
        if self.state.magnified:  # A click then only closes the magnifier.
            self._looked_at = self.table.place_at(point) or self._looked_at
            self.redecorate()
            if kind is _RELEASE:
                self.touched.emit()
        elif kind is _MOVE:
            pointer.move(self.table, point)
        elif kind is _RELEASE and is_left:
            pointer.release(self.table, point)
        elif kind is not _RELEASE:
            if kind is _PRESS:
                pointer.put_down()
            self._skip_ahead()
            self._clicking.start(QApplication.doubleClickInterval())
            self.touched.emit()
            if is_left:
                press = pointer.press if kind is _PRESS else pointer.double_click
                press(self.table, point, self.table_scene.strip)
            elif event.button() is Qt.MouseButton.RightButton:
                pointer.right_click(self.table, point)
            else:
                event.ignore()

    def _take(self, state: TableState, *, afresh: bool = False) -> None:
        old, self.state = self.state, state
        if state.cursor != old.cursor or not state.magnified:
            self._looked_at = None
        self.viewport().setMouseTracking(state.magnified)
        # Cards that have shrunk for a long column stay so for the game, or they would pulse.
        longest = max(1 if afresh else self._layout.longest, *map(len, state.position.columns))
        self._lay_out(longest=longest, open_reserve=state.position.rules.open_reserve)
        if state.paused != old.paused:
            self._animator.jump(self._placements())

    def _take_room(self) -> None:
        stage, covered = self._room
        if self._pointer.gesture and covered < self._layout.covered:
            self._clicking.start()
        elif self._lay_out(stage=stage, covered=covered):
            self.redecorate()
            self._catch_up()

    def _lay_out(self, **changes: Any) -> bool:
        """Return whether the changes made a difference. The cards stay where they are for now."""
        if (layout := replace(self._layout, **changes)) == self._layout:
            return False
        self._layout = layout
        if self.isVisible():
            self.table_scene.use(layout)
            for item in self.table_scene.cards.values():
                item.redraw()
            self.shifted.emit()
        return True

    def _stage(self) -> QRectF:
        return QRectF(self._layout.stage).adjusted(0, 0, 0, -self._layout.covered)

    def _skip_ahead(self) -> None:
        if self._animator.has_more_cues:
            self._animator.jump(self._placements())
            self._clear_for_win()

    def _catch_up(self) -> None:
        """The columns may have been given more room, or less, since the cards set off."""
        items, wanted = self.table_scene.cards, self._placements()
        is_astray = any(item.placement != wanted[card] for card, item in items.items())
        if is_astray and self.isVisible() and not self.is_animating:
            self._glide()

    def _clear_for_win(self) -> None:
        if self.state.shows_result:
            self.redecorate()
            if not self.is_animating:  # The celebration has shown all 52 faces at once.
                self.table_scene.release_faces()

    def _follow_pointer(self) -> None:
        if self.awaits_second_click:
            self._glide()
        self._catch_up()
        self.redecorate()

    def _glide(self) -> None:
        if self.look.motion:
            cue = Cue(self._placements(), choreography.GLIDE_MS)
            self._animator.run([cue], self.look.speed)
        else:
            self._animator.jump(self._placements())

    def _show_drag(self) -> None:
        dragging = bool(self._pointer.dragged)
        if dragging and not self._was_dragging:
            self._animator.jump(self.table.placements)
        if dragging:
            for card, placement in self._lifted().items():
                self.table_scene.cards[card].rest(placement)
        elif self._was_dragging:
            self._glide()
        aimed = self._pointer.aim(self.table)
        if (dragging, aimed) != (self._was_dragging, self._aimed):
            self.redecorate()
        self._was_dragging, self._aimed = dragging, aimed

    def _placements(self) -> dict[Card, Placement]:
        placements = self.table.placements
        if self.state.paused:
            return {card: each._replace(visible=False) for card, each in placements.items()}
        return placements | self._lifted()

    def _lifted(self) -> dict[Card, Placement]:
        gesture, table, held = self._pointer.gesture, self.table, self.state.held
        if held and (column := self._pointer.hovering_over) is not None:
            return table.laid_on(held, column)
        if gesture is None or not gesture.dragged:
            return {}
        scale = _LIFTED_SCALE if self.look.motion else 1.0
        return table.lifted(gesture.dragged, gesture.offset, scale)
