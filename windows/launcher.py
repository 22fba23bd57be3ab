"""The `clubranking` command in the zip. After a double-click, it keeps a failure on the screen."""

import sys
import traceback

# There are no translations before the program has loaded.
INCOMPLETE = "Clubranking kan niet starten. Pak het zip-bestand opnieuw uit, in een nieuwe map, en probeer het daar."
PRESS_ENTER = "Druk op Enter om dit venster te sluiten."
INTERRUPTED = 130


def run() -> object:
    """The exit status, or a sentence."""
    try:
        from club.site.cli import main

        main()
    except SystemExit as stop:
        return stop.code
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        traceback.print_exc()
        return INCOMPLETE if isinstance(error, ImportError) else 1
    return 0


if __name__ == "__main__":
    status = run()
    if status and not isinstance(status, int):
        print(f"\n{status}", file=sys.stderr)
    if status and status != INTERRUPTED and sys.argv[1:2] == ["start"] and sys.stdin.isatty():
        input(f"\n{PRESS_ENTER}")
    sys.exit(status if isinstance(status, int) else bool(status))
