"""What goes around a write: the lock, the change log and the recalculation."""
