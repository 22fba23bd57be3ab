"""Running an evening: starting it, and taking in what the tables send."""
