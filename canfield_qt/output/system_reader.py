"""Asks Windows and macOS whether a screen reader runs. Qt knows only that something has asked."""

import ctypes
import sys

if sys.platform == "win32":
    from ctypes import wintypes

    _GET_SCREEN_READER = 0x46
    _SYNCHRONIZE = 0x100000

    # Each of these readers loads a library of its own into every program that has a window.
    _READERS_LIBRARIES = ("nvdaHelperRemote", "jhook", "dolwinhk", "gwm32inc", "STSA32", "OsmHks64")
    _NVDAS_WINDOW, _JAWS_WINDOW = ("wxWindowClassNR", "NVDA"), ("JFWUI2", None)

    def system_has_reader() -> bool:
        """Narrator holds a mutex. The others raise a flag, but so do some graphics drivers."""
        kernel, user, flag = ctypes.windll.kernel32, ctypes.windll.user32, wintypes.BOOL()
        if narrator := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            kernel.CloseHandle(narrator)
            return True
        user.SystemParametersInfoW(_GET_SCREEN_READER, 0, ctypes.byref(flag), 0)
        # A library comes only once the game has a window, which is too late for the welcome.
        has_window = any(user.FindWindowW(*window) for window in (_NVDAS_WINDOW, _JAWS_WINDOW))
        return bool(flag) and (has_window or any(map(kernel.GetModuleHandleW, _READERS_LIBRARIES)))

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
