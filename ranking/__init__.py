"""What follows from the facts, and the pages that show it."""
