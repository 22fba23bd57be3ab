"""Restoring a backup without losing what has to outlive that."""
