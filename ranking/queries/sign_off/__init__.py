"""Who is expected at an evening, and what a member can say about that."""
