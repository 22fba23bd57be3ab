"""The licence of everything in the zip: a text file for each part, and an index."""

import json
import re
import sys
from collections.abc import Iterator
from importlib.metadata import Distribution
from pathlib import Path
from typing import NamedTuple

# What comes with conda-forge's Python, but stays out of the zip.
NOT_SHIPPED = ("ca-certificates", "pip", "python_abi", "tk", "tzdata", "ucrt", "vc", "vcomp14")
# SQLite's authors have given it to the public domain, under this name.
NEEDS_NO_TEXT = "blessing"
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|authors", re.IGNORECASE)
NOT_A_TEXT = (".py", ".rtf", ".docx")


class Part(NamedTuple):
    name: str
    version: str
    licence: str
    texts: list[Path]


def write_licences(python: Path, libraries: Path, folder: Path) -> None:
    folder.mkdir()
    index = ["Alles wat in deze map zit, met versie, licentie en het bestand met de tekst daarvan.", ""]
    for part in sorted([*_parts_of_python(python), *_libraries(libraries)], key=lambda part: part.name.lower()):
        texts = [each for each in part.texts if each.is_file() and each.suffix.lower() not in NOT_A_TEXT]
        if not texts and part.licence != NEEDS_NO_TEXT:
            sys.exit(f"{part.name} comes without the text of its licence.")
        file_name = f"{part.name}.txt" if texts else "(publiek domein)"
        if texts:
            headed = [f"==== {each.name} ====\n\n".encode() + each.read_bytes() for each in texts]
            (folder / file_name).write_bytes(b"\n\n".join(headed))
        index.append(f"{part.name} {part.version}: {part.licence}; {file_name}")
    (folder / "INDEX.txt").write_text("\n".join(index) + "\n", encoding="utf-8", newline="\r\n")


def _parts_of_python(python: Path) -> Iterator[Part]:
    for record in python.glob("conda-meta/*.json"):
        about = json.loads(record.read_bytes())
        if about["name"] not in NOT_SHIPPED:
            texts = sorted(Path(about["extracted_package_dir"]).glob("info/licenses/**/*"))
            yield Part(about["name"], about["version"], about["license"], texts)


def _libraries(folder: Path) -> Iterator[Part]:
    """A library's own folder can hold the licences of what it has borrowed, such as Django's jQuery."""
    for library in Distribution.discover(path=[str(folder)]):
        texts = [folder / file for file in library.files or [] if LICENCE_FILE.search(str(file))]
        yield Part(library.name, library.version, _licence_of(library), texts)


def _licence_of(library: Distribution) -> str:
    about = library.metadata
    classified = [each.rpartition(" :: ")[2] for each in about.get_all("Classifier", []) if each.startswith("License")]
    stated = [*about.get_all("License-Expression", []), *classified, *about.get_all("License", []), "zie de tekst"]
    return str(stated[0]).partition("\n")[0]
