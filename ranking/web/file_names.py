"""The file that a public page is, in the viewer as plain files. Members bookmark these names: never change one."""

import hashlib
import re

LONGEST_NAME = 30
# Windows cannot make a folder with the name of a device.
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")
# Pages of which there are many share a folder, because making one over FTP takes as long as sending a page.
_IN_A_SHARED_FOLDER = [
    (re.compile(r"/paar/([A-Z]\w+)/$"), r"/paar-\1.html"),
    (re.compile(r"/lijn/([A-Z])/spel/$"), r"/lijn-\1.html"),
    (re.compile(r"/lijn/([A-Z])/spel/([0-9]+)/$"), r"/lijn-\1-spel-\2.html"),
    (re.compile(r"/(speler|paar|trio|toernooi)/([-0-9]+)/$"), r"/\1/\2.html"),
    (re.compile(r"(?<!/uitslagen)/([0-9]{4}-[0-9]{2}-[-0-9]+)/$"), r"/\1.html"),
    (re.compile(r"/([-0-9]+)/(op-naam|gidsbriefjes|inzet)/$"), r"/\1-\2.html"),
]


def file_for(path: str) -> str:
    """From `/spelerrankings/` to `spelerrankings/index.html`, relative to the top of the site."""
    competition = re.match(r"(/en)?/competitie/([^/]+)", path)
    start = f"{competition[1] or ''}/competitie/{_folder_name(competition[2])}" if competition else ""
    rest = path[competition.end() :] if competition else path
    for pattern, name in _IN_A_SHARED_FOLDER:
        rest = pattern.sub(name, rest)
    return (start + rest.lower() + "index.html" * rest.endswith("/")).removeprefix("/")


def _folder_name(slug: str) -> str:
    """Short, in small ASCII letters, and different for each competition even on a disk that ignores case."""
    plain = re.sub(r"[^-_a-z0-9]", "", slug.lower())[:LONGEST_NAME]
    if plain == slug and not _DEVICE.fullmatch(plain):
        return plain
    return f"{plain}-{hashlib.sha256(slug.encode()).hexdigest()[:6]}"
