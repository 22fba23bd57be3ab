"""What happened: the facts that a club records."""
