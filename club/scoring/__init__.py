"""Contracts, matchpoints and IMPs, on plain values."""
