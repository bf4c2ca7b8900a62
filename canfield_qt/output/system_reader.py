"""Asks Windows and macOS whether a screen reader runs. Qt knows only that something has asked."""

import ctypes
import sys

if sys.platform == "win32":
    from ctypes import wintypes

    _GET_SCREEN_READER = 0x46
    _SYNCHRONIZE = 0x100000

    def system_has_reader() -> bool:
        """NVDA and JAWS raise the system's flag. Narrator does not, but holds a mutex."""
        flag = wintypes.BOOL()
        ctypes.windll.user32.SystemParametersInfoW(_GET_SCREEN_READER, 0, ctypes.byref(flag), 0)
        kernel = ctypes.windll.kernel32
        if narrator := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            kernel.CloseHandle(narrator)
        return bool(flag or narrator)

elif sys.platform == "darwin":

    def system_has_reader() -> bool:
        """`NSWorkspace.sharedWorkspace.isVoiceOverEnabled`."""
        objc, pointer = ctypes.CDLL("/usr/lib/libobjc.dylib"), ctypes.c_void_p
        objc.objc_getClass.restype = objc.sel_registerName.restype = pointer
        get_object = ctypes.CFUNCTYPE(pointer, pointer, pointer)(("objc_msgSend", objc))
        get_flag = ctypes.CFUNCTYPE(ctypes.c_bool, pointer, pointer)(("objc_msgSend", objc))
        workspace = get_object(
            objc.objc_getClass(b"NSWorkspace"), objc.sel_registerName(b"sharedWorkspace")
        )
        return bool(get_flag(workspace, objc.sel_registerName(b"isVoiceOverEnabled")))

else:

    def system_has_reader() -> bool:
        """AT-SPI has no such flag that Orca sets. `ReaderWatch` finds its readers."""
        return False
