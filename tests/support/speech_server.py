"""A real Speech Dispatcher of the test's own, whose voices write to a file."""

import contextlib
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from tests.support.player import pause, wait_until

_CONFIG = """AudioOutputMethod "libao"
DefaultModule record
DefaultRate {rate}
"""
_ADD_MODULE = 'AddModule "{name}" "sd_generic" "{folder}/{name}.conf"\n'
# A line for each text as it begins, and another if it is spoken to its end.
_MODULE = r"""GenericExecuteSynth "printf '%s|%s|%s|%s\\n' $LANGUAGE $VOICE $RATE \'$DATA\' \
>> {folder}/said; sleep $(cat {folder}/seconds) && echo >> {folder}/said"
GenericDelimiters "¦"
GenericMaxChunkLength 4000
GenericRateMultiply 100
GenericLanguage "en" "en" "utf-8"
GenericLanguage "de" "de" "utf-8"
GenericLanguage "pl" "pl" "utf-8"
"""
_VOICES = {
    "other": 'AddVoice "en" "MALE1" "alien"\n',
    "record": """AddVoice "en" "MALE1" "plain"
AddVoice "en" "FEMALE1" "bright"
AddVoice "de" "MALE1" "schlicht"
AddVoice "pl" "MALE1" "prosty"
""",
}


class SpeechServer:
    def __init__(self, folder):
        self._folder = folder
        self.address = f"unix_socket:{folder}/socket"
        self.process = None
        self.take_seconds(0)
        self.forget()

    def start(self):
        if self.process:
            return
        name = str(self._folder)
        for leftover in "socket", "pid":
            (self._folder / leftover).unlink(missing_ok=True)
        options = f"-s -t 0 -C {name} -L {name} -P {name}/pid -c unix_socket -S {name}/socket"
        self.process = subprocess.Popen(
            ["speech-dispatcher", *options.split()],
            env={"PATH": os.environ["PATH"], "HOME": name, "XDG_RUNTIME_DIR": name},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        while not (self._folder / "socket").exists():
            assert self.process.poll() is None, "Speech Dispatcher did not start"
            time.sleep(0.02)

    def stop(self):
        if self.process:
            self.process.kill()  # It would wait seconds for its clients. Its voices end with it.
            self.process.wait()
            self.process = None

    def take_seconds(self, seconds):
        """How long each text takes to say."""
        (self._folder / "seconds").write_text(str(seconds))

    def forget(self):
        (self._folder / "said").write_text("")

    @property
    def lines(self):
        return (self._folder / "said").read_text(encoding="utf-8").splitlines()

    @property
    def said(self):
        """Every text that was begun."""
        return [line.split("|", 3)[-1].strip() for line in self.lines if line]

    @property
    def heard(self):
        """Those that were not cut off."""
        pairs = zip(self.lines, self.lines[1:], strict=False)
        return [line.split("|", 3)[-1].strip() for line, after in pairs if line and not after]

    @property
    def manner(self):
        """The language, the voice and the rate of the last text."""
        return [line for line in self.lines if line][-1].split("|")[:3]


@contextlib.contextmanager
def speech_server(synthesisers=("record",), usual_rate=0):
    """A program reaches it with SPEECHD_ADDRESS set to its `address`."""
    if not shutil.which("speech-dispatcher"):
        give_up = pytest.fail if os.environ.get("CANFIELD_REQUIRE_ORCA") == "1" else pytest.skip
        give_up("the own voice needs speech-dispatcher")
    with tempfile.TemporaryDirectory(prefix="speech-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        config = _CONFIG.format(rate=usual_rate)
        for each in synthesisers:
            config += _ADD_MODULE.format(name=each, folder=folder)
            module = _MODULE.format(folder=folder) + _VOICES[each]
            (folder / f"{each}.conf").write_text(module, encoding="utf-8")
        # With no module named, the server would look for the machine's own.
        config += "" if synthesisers else 'AddModule "dummy" "sd_dummy" ""\n'
        (folder / "speechd.conf").write_text(config)
        (folder / ".libao").write_text("default_driver=null\n")
        server = SpeechServer(folder)
        try:
            server.start()
            yield server
        finally:
            server.stop()


def hear(player, ear, *keys):
    """Press the keys, and return all that is then said."""
    if keys:
        pause(0.01)
        wait_until(lambda: not player.window.speech.is_speaking)
        ear.forget()
    player.press(*keys)
    wait_until(lambda: ear.said and not player.window.speech.is_speaking)
    return " ".join(ear.said)
