"""Keeping the viewer on the club's own website up to date."""
