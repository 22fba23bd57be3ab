from tests.bridgemate_club import hall, live  # noqa: F401
