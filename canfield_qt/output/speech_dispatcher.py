"""Speech on Linux. Qt's engine would hold the window for seconds, and never reconnect."""

from functools import partial
from time import monotonic

from PySide6.QtCore import QLocale, QObject, QTimer

from canfield_qt.output import ssip
from canfield_qt.output.speech_engine import Manner, SpeechEngine, Voice
from canfield_qt.wording.voice import VoiceTrouble

START_MS = 5000  # A server that has not answered by then is reported, and started again.
RETRY_MS, RETRY_IN_TROUBLE_MS = 20, 1000
# Listing the voices takes the server a third of a second, so a first text gets to go ahead.
_FIRST_TEXT_MS = 700
_STAND_IN = "dummy"  # The server's own module, which only says that there is no other.


class SpeechDispatcher(SpeechEngine):
    """While it is open, it starts the server and finds it again whenever it has gone."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._language, self._usual_rate = "", 0
        self._text_number = 0  # Counts the texts, so that the end of an earlier one is ignored.
        self._text_id = self._ended_id = ""
        self._has_answered, self._may_start_at = False, 0.0
        self._server, self._listing = ssip.Connection(self), ssip.Connection(self)
        self._server.lost.connect(self._follow_loss)
        self._server.text_ended.connect(self._follow_end)
        self._server.text_began.connect(self._list_synthesisers)
        self._no_text = QTimer(self, singleShot=True, interval=_FIRST_TEXT_MS)
        self._no_text.timeout.connect(self._list_synthesisers)
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self._connect)
        self._patience = QTimer(self, singleShot=True, interval=START_MS)
        self._patience.timeout.connect(self._give_up_waiting)

    def open(self, locale: QLocale) -> None:
        self.stop()
        self._language, self.synthesiser = locale.name().replace("_", "-"), ""
        self.is_ready = False
        self._patience.start()
        self._connect()

    def speak(self, text: str, manner: Manner) -> None:
        self.stop()
        if voice := manner.voice:
            self._server.send(f"SET self LANGUAGE {voice.language}")
            self._server.send(f"SET self OUTPUT_MODULE {voice.synthesiser}")
            self._server.send(f"SET self SYNTHESIS_VOICE {voice.name}")
        room = 100 - self._usual_rate if manner.rate > 0 else 100 + self._usual_rate
        if manner.rate or self.synthesiser:  # Before its first answer, its own rate is unknown.
            self._server.send(f"SET self RATE {round(self._usual_rate + room * manner.rate)}")
        self._server.send(f"SET self VOLUME {round(200 * manner.volume - 100)}")
        self._server.speak(text, partial(self._follow_queued, self._text_number))

    def stop(self) -> None:
        self._text_number, self._text_id = self._text_number + 1, ""
        self._server.send("CANCEL self")
        self._server.flush()

    def close(self) -> None:
        self.stop()  # The server would go on speaking for a client that has gone.
        for timer in (self._retry, self._patience, self._no_text):
            timer.stop()
        for connection in (self._server, self._listing):
            connection.close()
        self.is_ready, self.synthesiser, self.voices, self.trouble = False, "", [], None

    def _connect(self) -> None:
        self._retry.stop()
        if self._server.open():
            self._server.send("SET self PRIORITY message")
            self._server.send("SET self NOTIFICATION all on")
            self._server.send(f"SET self LANGUAGE {self._language}")
            self._server.send("GET RATE", self._take_rate)
            self._server.send("GET OUTPUT_MODULE", self._take_synthesiser)
            self._server.flush()
            self.is_ready = not self.voices  # With no voice to choose, no answer need be awaited.
            return
        if not (program := ssip.server_program()):
            # A sandbox has the socket but not the program, and there a lost server may come back.
            if not self._has_answered:
                self._patience.stop()
                self._report(VoiceTrouble.NO_SERVER)
        elif monotonic() >= self._may_start_at:
            self._may_start_at = monotonic() + START_MS / 1000
            ssip.start_server(program)
            if self.trouble is VoiceTrouble.NO_SERVER:  # It has been installed since.
                self._patience.start()
        if self._patience.isActive() or self.trouble:  # Unless it was closed at the report.
            self._retry_later()

    def _retry_later(self) -> None:
        self._retry.start(RETRY_IN_TROUBLE_MS if self.trouble else RETRY_MS)

    def _take_rate(self, data: list[str]) -> None:
        self._usual_rate = int(data[0]) if data else 0

    def _take_synthesiser(self, data: list[str]) -> None:
        self._patience.stop()
        self.synthesiser = data[0] if data else _STAND_IN
        self.is_ready, self._has_answered, self._may_start_at = True, True, 0.0
        if self.trouble is not VoiceTrouble.SERVER_WITHOUT_SYNTHESISER:
            self.trouble = None
        self._no_text.start()
        self.changed.emit()

    def _list_synthesisers(self) -> None:
        """Ask each server once, on a second connection, so that the first keeps its voice."""
        if self.synthesiser and not self._listing.is_open and self._listing.open():
            self._listing.send("LIST OUTPUT_MODULES", self._list_voices)

    def _list_voices(self, synthesisers: list[str]) -> None:
        synthesisers = [name for name in synthesisers if name != _STAND_IN]
        found: list[Voice] = []

        def take(synthesiser: str, lines: list[str]) -> None:
            rows = (line.split("\t") for line in lines)
            found.extend(Voice(synthesiser, row[0], row[1]) for row in rows if len(row) > 1)
            if synthesiser == synthesisers[-1]:
                self.voices = found
                self._report(None)

        for name in synthesisers:
            self._listing.send(f"SET self OUTPUT_MODULE {name}")
            self._listing.send("LIST SYNTHESIS_VOICES", partial(take, name))
        if not synthesisers:
            self._report(VoiceTrouble.SERVER_WITHOUT_SYNTHESISER)

    def _follow_queued(self, number: int, data: list[str]) -> None:
        if number == self._text_number:
            self._text_id = data[0] if data else ""
            if self._text_id in ("", self._ended_id):  # It was refused, or is over already.
                self.ended.emit()

    def _follow_end(self, text_id: str) -> None:
        self._ended_id = text_id
        if text_id == self._text_id:
            self.ended.emit()

    def _follow_loss(self) -> None:
        self._listing.close()  # The next server may have other voices.
        self.synthesiser = self._text_id = self._ended_id = ""
        self.is_ready = False
        if not self._patience.isActive():
            self._patience.start()
        self._retry_later()
        self.changed.emit()

    def _give_up_waiting(self) -> None:
        self.stop()  # A server that wakes later must not say what is stale by then.
        self._report(VoiceTrouble.SERVER_SILENT)

    def _report(self, trouble: VoiceTrouble | None) -> None:
        self.trouble = trouble
        self.changed.emit()
