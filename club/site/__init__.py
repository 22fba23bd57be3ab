"""The installation: its settings, root URLs and the `clubranking` command."""
