"""From who came to who sits where."""
