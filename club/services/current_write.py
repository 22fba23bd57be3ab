"""What the write that is under way has to tell its user."""


def warn(sentence: str) -> None:
    """Say something that the user must know before this write is stored."""
