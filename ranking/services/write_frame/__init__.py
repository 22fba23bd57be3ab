"""What goes around a write: the recalculation, the change log, and the checks on what its user has seen."""
