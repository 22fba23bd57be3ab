"""Runs a library on a user's file in a process of its own, within limits of time and memory.

A damaged file can make a library loop for ever, or ask for more memory than there is and abort. No `except` catches
that, and it must not take the website down. The website calls `answer_of`; the module that it names calls
`limit_memory` and then `answer`.
"""

import contextlib
import json
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

_IMPORT_ROOT = Path(__file__).parents[2]
# What Rust, Python and calamine print when something does not fit.
_OUT_OF_MEMORY = (b"memory allocation of", b"MemoryError", b"limit exceeded")


class Damaged(Exception):
    """The library could make nothing of the file."""


class TooHeavy(Exception):
    """The process ran out of time or memory."""


class ReaderFailed(Exception):
    """The process does not work, whatever the file. The message is the cause."""


def answer_of(module: str, arguments: Sequence[object], data: bytes, seconds: float) -> Any:
    try:
        process = subprocess.run(
            [sys.executable, "-m", module, *map(str, arguments)],
            cwd=_IMPORT_ROOT,
            input=data,
            capture_output=True,
            timeout=seconds,
        )
    except subprocess.TimeoutExpired:
        raise TooHeavy from None
    except OSError as error:
        raise ReaderFailed(str(error)) from error
    if any(sign in process.stderr for sign in _OUT_OF_MEMORY):
        raise TooHeavy
    try:
        outcome = json.loads(process.stdout)
    except ValueError:
        last_words = process.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise ReaderFailed(last_words or f"exit status {process.returncode}") from None
    if outcome is None:
        raise Damaged
    return outcome


def answer(read: Callable[[bytes], object]) -> None:
    """Write as JSON what `read` makes of the file on standard input, or `null` if it fails."""
    data = sys.stdin.buffer.read()
    try:
        outcome = read(data)
    except (ImportError, KeyboardInterrupt):
        raise
    except BaseException as error:
        # Some damage makes calamine panic, and a panic is no `Exception`.
        print(repr(error), file=sys.stderr)
        outcome = None
    sys.stdout.buffer.write(json.dumps(outcome, ensure_ascii=False).encode())


def limit_memory(max_bytes: int) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(ValueError, OSError):  # macOS may refuse; the time limit still holds.
            resource.setrlimit(resource.RLIMIT_AS, (max_bytes, max_bytes))
