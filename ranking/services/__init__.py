"""Writes only, in a folder for each subject."""
