"""Saving competitions, seasons, series and evenings."""
