"""A Windows laptop, played by Wine, with the zip unzipped on it."""

import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZipFile

AT_THE_WINDOW = Path(__file__).with_name("at_the_window.py")


def eventually(look, seconds=180):
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "It did not happen in time."
        time.sleep(0.3)
    return found


class Laptop:
    def __init__(self, folder, program_zip):
        self.folder, self.opened = folder, folder / "opened.txt"
        self.opened.touch()
        # Wine hands an address to this command in place of a browser.
        (folder / "xdg-open").write_text(f'#!/bin/sh\necho "$1" >> "{self.opened}"\n')
        (folder / "xdg-open").chmod(0o755)
        # Without a display, Wine gives a program no window to print in.
        self.display = subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE)
        self.env = {
            "DISPLAY": f":{int(self.display.stdout.readline())}",
            "PATH": f"{folder}:{os.environ['PATH']}",
            "HOME": str(folder),
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            # Python's look at the version of Windows hangs on the first; the others would ask to be downloaded.
            "WINEDLLOVERRIDES": "wbemprox=;mscoree=;mshtml=",
            # Another Python's settings, which the zip's must ignore.
            "PYTHONHOME": "C:\\elsewhere",
        }
        self.drive = folder / "wine" / "drive_c"
        self.run("wineboot", "--init")
        self.program = self.drive / "Mijn programma's" / "Clubranking (één)"
        with ZipFile(program_zip) as archive:
            archive.extractall(self.program)

    @property
    def data(self):
        [folder] = self.drive.glob("users/*/AppData/Local/clubranking")
        return folder

    def run(self, *command, cwd=None):
        """What it prints. That goes through a file, since Wine's own processes would hold a pipe open."""
        output = self.folder / "output.txt"
        through_pipes = ["sh", "-c", ': | wine "$@" 2>&1 | cat', "sh", *map(str, command)]
        with output.open("wb") as file:
            subprocess.run(through_pipes, env=self.env, cwd=cwd, stdout=file, timeout=300, check=True)
        return output.read_text(errors="replace")

    def python(self, *arguments):
        return self.run(self.program / "programma" / "python.exe", *arguments)

    def window(self, what):
        return self.python(AT_THE_WINDOW, what).rpartition("\n")[2]

    def double_click(self, name):
        starter = ["wine", "cmd", "/c", f"{name}.cmd"]
        quiet = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
        subprocess.run(starter, env=self.env, cwd=self.program, timeout=60, check=True, **quiet)

    def addresses_opened_by(self, *names):
        before = len(self.opened.read_text().split())
        for name in names:
            self.double_click(name)
        eventually(lambda: len(self.opened.read_text().split()) == before + len(names))
        return self.opened.read_text().split()[before:]

    @contextmanager
    def other_program_on(self, port):
        script = f"import socket, sys; s = socket.create_server(('', {port})); print(flush=True); sys.stdin.read()"
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        command = ["wine", self.program / "programma" / "python.exe", "-c", script]
        with subprocess.Popen(command, env=self.env, **pipes) as other:
            assert other.stdout.readline()
            yield

    def wait_for_windows(self, count):
        eventually(lambda: self.window("count") == str(count), seconds=60)

    def switch_off(self):
        """This ends what runs in this laptop's own prefix, and nothing else."""
        subprocess.run(["wineserver", "--kill"], env=self.env)
        self.display.terminate()
        self.display.communicate()
