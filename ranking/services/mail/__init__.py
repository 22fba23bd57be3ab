"""Getting mail out: its words, its delivery, and what went wrong."""
