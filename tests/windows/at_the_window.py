"""Runs under Wine: `at_the_window.py WHAT` reads the newest window of the program, or does what a user does."""

import ctypes
import msvcrt
import os
import sys
from ctypes import wintypes

import psutil

CTRL_C, WINDOW_CLOSED, KEY_EVENT, ALL_ACCESS = 0, 2, 1, 0x1FFFFF
kernel = ctypes.WinDLL("kernel32")
kernel.OpenProcess.restype = wintypes.HANDLE


def windows():
    """In the order of starting. The readers of files, which have no window, are not started with `start`."""
    ours = [each for each in psutil.process_iter(["cmdline"]) if {"utf8", "start"} <= set(each.info["cmdline"] or [])]
    return sorted(ours, key=psutil.Process.create_time)


def handle(name):
    return wintypes.HANDLE(msvcrt.get_osfhandle(os.open(name, os.O_RDWR)))


def read():
    text, length = ctypes.create_unicode_buffer(8000), wintypes.DWORD()
    kernel.ReadConsoleOutputCharacterW(handle("CONOUT$"), text, len(text) - 1, 0, ctypes.byref(length))
    return " ".join(text.value.split())


def input_mode():
    kernel.GetConsoleMode(handle("CONIN$"), ctypes.byref(mode := wintypes.DWORD()))
    return mode.value


def press_enter():
    key = (wintypes.WORD * 10)(KEY_EVENT, 0, True, 0, 1, 13, 0, 13, 0, 0)
    kernel.WriteConsoleInputW(handle("CONIN$"), key, 1, ctypes.byref(wintypes.DWORD()))


def tell(pid, event):
    """Start the thread with which Windows tells a program of Ctrl-C or of its closed window."""
    routine = ctypes.WinDLL("kernelbase").CtrlRoutine
    process = wintypes.HANDLE(kernel.OpenProcess(ALL_ACCESS, False, pid))
    kernel.CreateRemoteThread(process, None, 0, routine, event, 0, None)


def main(what):
    if what == "count" or not windows():
        return len(windows())
    process = windows()[-1]
    kernel.FreeConsole()
    kernel.AttachConsole(process.pid)
    return {
        "read": read,
        "input-mode": input_mode,
        "enter": press_enter,
        "ctrl-c": lambda: tell(process.pid, CTRL_C),
        "close": lambda: tell(process.pid, WINDOW_CLOSED),
    }[what]()


if __name__ == "__main__":
    sys.stdout.buffer.write(str(main(sys.argv[1])).encode())
