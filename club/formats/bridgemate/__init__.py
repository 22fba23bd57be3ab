"""The Bridgemate file (.bws), an Access database with what the tables entered. Start at `boards`."""
