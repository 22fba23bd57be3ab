"""Entering a result: upload or type, preview, confirm."""
