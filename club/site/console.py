"""The window in which a command runs, above all on Windows."""

import _thread
import ctypes
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

CTRL_CLOSE_EVENT = 2
# Windows ends the process five seconds after its window is closed, or as soon as the handler returns.
SECONDS_AFTER_CLOSING = 5
STANDARD_INPUT = -10
QUICK_EDIT, EXTENDED_FLAGS = 0x40, 0x80

if sys.platform == "win32":
    from ctypes import wintypes

    _kernel = ctypes.WinDLL("kernel32")
    _kernel.GetStdHandle.restype = wintypes.HANDLE

    def _stop_for_closed_window(event: int) -> bool:
        if event < CTRL_CLOSE_EVENT:
            return False
        _thread.interrupt_main()
        time.sleep(SECONDS_AFTER_CLOSING)
        return True

    _close_handler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)(_stop_for_closed_window)


def stop_like_ctrl_c() -> None:
    """Let every request to stop unwind the program, so a transaction rolls back and the demo's folder is removed."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, signal.default_int_handler)
        _kernel.SetConsoleCtrlHandler(_close_handler, True)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # `nohup` asks for it to be ignored.
        signal.signal(signal.SIGHUP, signal.default_int_handler)


@contextmanager
def unfreezable_window(title: str) -> Iterator[None]:
    """A click in a window of Windows starts a selection, and whatever then prints waits until that is over."""
    if sys.platform == "win32":
        window, mode = wintypes.HANDLE(_kernel.GetStdHandle(STANDARD_INPUT)), wintypes.DWORD()
        _kernel.SetConsoleTitleW(title)
        is_window = _kernel.GetConsoleMode(window, ctypes.byref(mode))
        if is_window:
            _kernel.SetConsoleMode(window, mode.value & ~QUICK_EDIT | EXTENDED_FLAGS)
        try:
            yield
        finally:
            if is_window:
                _kernel.SetConsoleMode(window, mode.value | EXTENDED_FLAGS)
    else:
        yield


def has_window_to_itself() -> bool:
    """As after a double-click. Such a window vanishes when the program ends, and its last words with it."""
    if sys.platform == "win32":
        return sys.stdin.isatty() and _kernel.GetConsoleProcessList((wintypes.DWORD * 2)(), 2) == 1
    return False
