"""Wine 8 lacks bcryptprimitives.dll, from which every library in Rust takes random numbers.

This is a DLL without code, for Wine only: it passes that one function on to an older one that does the same.
"""

import struct

ALIGNMENT = 0x1000
# The places of the export table's parts, which fill the only section.
FUNCTIONS, NAMES, ORDINALS, TEXTS = (ALIGNMENT + offset for offset in (40, 44, 48, 50))
OWN_NAME, FUNCTION, PASSED_ON_TO = b"bcryptprimitives.dll\0", b"ProcessPrng\0", b"advapi32.SystemFunction036\0"


def bcryptprimitives():
    exports = struct.pack("<12x7I", TEXTS, 1, 1, 1, FUNCTIONS, NAMES, ORDINALS)
    exports += struct.pack("<IIH", TEXTS + len(OWN_NAME + FUNCTION), TEXTS + len(OWN_NAME), 0)
    exports += OWN_NAME + FUNCTION + PASSED_ON_TO
    dos_header = struct.pack("<2s58xI", b"MZ", 64)
    # For 64-bit Intel: a DLL with one section.
    file_header = struct.pack("<4sHH12xHH", b"PE", 0x8664, 1, 240, 0x2022)
    layout = struct.pack("<H22xQII8xH6xII", 0x20B, 0x180000000, ALIGNMENT, ALIGNMENT, 6, 2 * ALIGNMENT, ALIGNMENT)
    directories = struct.pack("<4xHH36xIII120x", 3, 0x140, 16, ALIGNMENT, len(exports))
    section = struct.pack("<8s4I12xI", b".edata", *[ALIGNMENT] * 4, 0x40000040)
    headers = dos_header + file_header + layout + directories + section
    return headers.ljust(ALIGNMENT, b"\0") + exports.ljust(ALIGNMENT, b"\0")
