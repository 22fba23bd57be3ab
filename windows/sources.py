"""Fetching what goes into the zip: Python from conda-forge, and the libraries through pip."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON_VERSION = "3.13"
# These are plain Python, but are published without a wheel.
WITHOUT_WHEEL = ["access-parser"]
# pip judges a dependency's conditions by the machine that it runs on, whatever `--platform` says.
ONLY_ASKED_FOR_ON_WINDOWS = ["colorama", "tzdata"]


def install_python(folder: Path, platform: str | None = None) -> Path:
    source = ["--override-channels", "--channel", "conda-forge", *(["--platform", platform] if platform else [])]
    run("micromamba", "create", "--yes", "--quiet", "--prefix", folder, *source, f"python={PYTHON_VERSION}", "pip")
    return folder


def install_libraries(python: Path, work: Path) -> Path:
    """The folder with Clubranking and all that it needs on Windows."""
    wheels, libraries = work / "wheels", work / "libraries"
    pip: list[str | Path] = [python, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    pinned: list[str | Path] = ["--constraint", ROOT / "constraints.txt"]
    run(*pip, "wheel", *pinned, "--no-deps", "--wheel-dir", wheels, ROOT, *WITHOUT_WHEEL)
    for_windows = ["--platform", "win_amd64", "--only-binary", ":all:", "--no-compile"]
    run(*pip, "install", *pinned, *for_windows, "--target", libraries, *wheels.iterdir(), *ONLY_ASKED_FOR_ON_WINDOWS)
    return libraries


def run(*command: str | Path) -> None:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode:
        sys.exit(f"{done.stdout}\nThis failed: {' '.join(map(str, command))}")
