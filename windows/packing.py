"""Laying out the program's folder in few files, because Explorer unzips only some dozens a second."""

import shutil
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile

from windows.sources import PYTHON_VERSION, run

PYTHON = "python" + PYTHON_VERSION.replace(".", "")
# Windows 10 and later bring the Universal C Runtime themselves.
RUNTIME = ["python.exe", "python3*.dll", "vcruntime140*.dll", "msvcp140.dll", "zlib.dll", "DLLs/*.pyd"]
RUNTIME += [f"Library/bin/{name}*.dll" for name in ("ffi", "lib", "sqlite3")]
UNUSED_RUNTIME = ["_test*", "_ctypes_test*", "_tkinter*", "xxlimited*"]
UNUSED_STANDARD_LIBRARY = ["site-packages", "test", "idlelib", "tkinter", "turtle*", "ensurepip", "venv", "pydoc_data"]
UNUSED_LIBRARIES = [
    "bin",
    "dateparser_scripts",
    "icalendar/tests",
    "icalendar/fuzzing",
    "django/contrib/gis",
    "django/contrib/admindocs",
    "django/contrib/admin/static/admin/img/gis",
    "**/*.po",
    "**/*.pyi",
]
LANGUAGES = ("nl", "en", "en_US")
# These read their data through `importlib.resources`, which works in a zip. Other packages with data stay outside.
DATA_IN_ZIP = ("tzdata", "pytz")
# Django looks for an app's folder.
DJANGO_APPS = ("club", "ranking", "axes", "csp", "django_tables2")
SOURCE_SUFFIXES = (".py", ".typed", ".md", ".rst")


def pack_python(installed: Path, program: Path, compiler: Path) -> None:
    for file in _matching(installed, RUNTIME):
        shutil.copy(file, program)
    _remove(_matching(program, UNUSED_RUNTIME))
    standard = installed / "Lib"
    _remove(_matching(standard, [*UNUSED_STANDARD_LIBRARY, "**/__pycache__"]))
    _compile_into_zip(standard, program / f"{PYTHON}.zip", compiler)
    # With this file, Python ignores the registry, PYTHONPATH and the user's own packages.
    (program / f"{PYTHON}._pth").write_text(f"{PYTHON}.zip\n.\nlib\nlib.zip\n", newline="\r\n")


def pack_libraries(installed: Path, program: Path, compiler: Path) -> None:
    _remove(_matching(installed, UNUSED_LIBRARIES))
    _remove(each for each in installed.glob("**/locale/*") if each.is_dir() and each.name not in LANGUAGES)
    _remove(each for each in installed.glob("holidays/locale/*/*/*.mo") if each.stem != "NL")
    _remove(each for each in installed.glob("**/select2/i18n/*.js") if each.stem not in LANGUAGES)
    # Some libraries look up their own version. The other files here name the folders of the build.
    _remove(each for each in installed.glob("*.dist-info/*") if each.name != "METADATA")
    (program / "lib").mkdir()
    for package in list(installed.iterdir()):
        if not _works_in_a_zip(package):
            shutil.move(package, program / "lib")
    _compile_into_zip(installed, program / "lib.zip", compiler)


def _works_in_a_zip(package: Path) -> bool:
    if package.name in DATA_IN_ZIP or package.suffix == ".dist-info":
        return True
    files = [package] if package.is_file() else [each for each in package.rglob("*") if each.is_file()]
    return package.name not in DJANGO_APPS and all(file.suffix in SOURCE_SUFFIXES for file in files)


def _compile_into_zip(folder: Path, target: Path, compiler: Path) -> None:
    """Python cannot store compiled files in a zip, and would compile the sources at every start."""
    run(compiler, "-m", "compileall", "-q", "-b", "--invalidation-mode", "unchecked-hash", "-s", folder, folder)
    # Uncompressed, it loads faster, and the zip around it is no larger.
    with ZipFile(target, "w", strict_timestamps=False) as archive:
        for each in sorted(folder.rglob("*")):
            archive.write(each, each.relative_to(folder))


def _matching(folder: Path, patterns: Iterable[str]) -> list[Path]:
    return [found for pattern in patterns for found in folder.glob(pattern)]


def _remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
