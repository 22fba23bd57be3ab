"""Saving players, their regular pairs and their start values."""
