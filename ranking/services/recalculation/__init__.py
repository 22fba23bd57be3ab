"""Working out the stored figures from the facts."""
