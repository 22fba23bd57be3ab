"""Build dist/Clubranking-VERSION.zip, which runs on Windows without Python: `python3 -m windows.build`.

It needs Linux with micromamba, and nothing of Windows itself.
"""

import shutil
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from windows.licences import write_licences
from windows.packing import pack_libraries, pack_python
from windows.sources import ROOT, install_libraries, install_python

HERE = ROOT / "windows"
LARGEST_ZIP = 80_000_000
# Windows allows 260 characters, of which the folder that the user unzips into may then take 130.
LONGEST_PATH = 130


def build() -> Path:
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    with TemporaryDirectory(prefix="clubranking-zip-") as scratch:
        work = Path(scratch)
        program = work / "top" / "programma"
        program.mkdir(parents=True)
        print("Fetching Python…", file=sys.stderr)
        windows_python = install_python(work / "windows", platform="win-64")
        # Compiled files and pip's choices depend on the version of Python, so this machine needs the same one.
        own_python = install_python(work / "own") / "bin" / "python"
        print("Fetching the libraries…", file=sys.stderr)
        libraries = install_libraries(own_python, work)
        print("Packing…", file=sys.stderr)
        write_licences(windows_python, libraries, program / "licenties")
        pack_python(windows_python, program, own_python)
        pack_libraries(libraries, program, own_python)
        shutil.copy(HERE / "launcher.py", program / "clubranking.py")
        write_top_files(program.parent)
        return write_zip(program.parent, ROOT / "dist" / f"Clubranking-{version}.zip", private=scratch)


def write_top_files(top: Path) -> None:
    start = (HERE / "start.cmd").read_text(encoding="ascii")
    for name, text in {
        "Start Clubranking.cmd": start,
        "Wachtwoord vergeten.cmd": start.replace(" start %*", " start --recover %*"),
        "LEESMIJ.txt": (HERE / "LEESMIJ.txt").read_text(encoding="utf-8"),
    }.items():
        (top / name).write_text(text, encoding="utf-8", newline="\r\n")


def write_zip(top: Path, target: Path, private: str) -> Path:
    """`private` is a path of this machine, which no file may mention."""
    unfinished = top.with_suffix(".zip")
    with ZipFile(unfinished, "w", ZIP_DEFLATED, compresslevel=9, strict_timestamps=False) as archive:
        for file in sorted(each for each in top.rglob("*") if each.is_file()):
            name = file.relative_to(top).as_posix()
            if len(name) > LONGEST_PATH:
                sys.exit(f"This path is too long for Windows: {name}")
            if private.encode() in file.read_bytes():
                sys.exit(f"This file names the folder in which it was built: {name}")
            archive.write(file, name)
    if unfinished.stat().st_size > LARGEST_ZIP:
        sys.exit(f"The zip would be {unfinished.stat().st_size / 1e6:.0f} MB, which is too large.")
    target.parent.mkdir(exist_ok=True)
    shutil.move(unfinished, target)
    return target


if __name__ == "__main__":
    if not shutil.which("micromamba"):
        sys.exit("Install micromamba first; it fetches the Python for Windows.")
    print(build())
