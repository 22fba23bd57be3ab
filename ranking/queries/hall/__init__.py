"""Reading an evening that is being played."""
