"""An evening board by board."""
