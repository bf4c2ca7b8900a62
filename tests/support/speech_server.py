"""A real Speech Dispatcher of the test's own, whose voices write to a file."""

import contextlib
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

_CONFIG = """AudioOutputMethod "libao"
AddModule "record" "sd_generic" "{folder}/record.conf"
DefaultModule record
"""
# A line for each text as it begins, and another if it is spoken to its end.
_MODULE = r"""GenericExecuteSynth "printf '%s|%s|%s|%s\\n' $LANGUAGE $VOICE $RATE \'$DATA\' \
>> {folder}/said; sleep $(cat {folder}/seconds) && echo >> {folder}/said"
GenericDelimiters "¦"
GenericMaxChunkLength 4000
GenericRateMultiply 100
GenericLanguage "en" "en" "utf-8"
GenericLanguage "de" "de" "utf-8"
GenericLanguage "pl" "pl" "utf-8"
AddVoice "en" "MALE1" "plain"
AddVoice "en" "FEMALE1" "bright"
AddVoice "de" "MALE1" "schlicht"
AddVoice "pl" "MALE1" "prosty"
"""


class SpeechServer:
    def __init__(self, folder):
        self._folder = folder
        self.address = f"unix_socket:{folder}/socket"
        self.take_seconds(0)
        self.forget()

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
def speech_server():
    """A program reaches it with SPEECHD_ADDRESS set to its `address`."""
    if not (program := shutil.which("speech-dispatcher")):
        give_up = pytest.fail if os.environ.get("CANFIELD_REQUIRE_ORCA") == "1" else pytest.skip
        give_up("the own voice needs speech-dispatcher")
    with tempfile.TemporaryDirectory(prefix="speech-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / "speechd.conf").write_text(_CONFIG.format(folder=folder))
        (folder / "record.conf").write_text(_MODULE.format(folder=folder), encoding="utf-8")
        (folder / ".libao").write_text("default_driver=null\n")
        options = f"-s -t 0 -C {name} -L {name} -P {name}/pid -c unix_socket -S {name}/socket"
        process = subprocess.Popen(
            [program, *options.split()],
            env={"PATH": os.environ["PATH"], "HOME": name, "XDG_RUNTIME_DIR": name},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            while not (folder / "socket").exists():
                assert process.poll() is None, "Speech Dispatcher did not start"
                time.sleep(0.02)
            yield SpeechServer(folder)
        finally:
            process.kill()  # It would wait seconds for its clients. Its voices end with it.
            process.wait()
