"""What a write tells its user beforehand."""

from ranking.services.write_frame.guard import previewing


def warnings_of(write, *arguments):
    """The warnings as one text. Nothing is stored."""
    with previewing() as preview:
        write(*arguments)
    return " ".join(preview.consequences.warnings)
