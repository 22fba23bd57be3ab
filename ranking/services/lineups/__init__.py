"""Saving attendance, movements and line-ups."""
