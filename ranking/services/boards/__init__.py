"""An evening's boards: its deals, and the director's corrections."""
