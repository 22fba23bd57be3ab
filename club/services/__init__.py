"""Reading and storing the facts. Nothing here knows of rankings."""
