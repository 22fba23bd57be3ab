"""The portable zip for Windows: see docs/laptop.md."""
