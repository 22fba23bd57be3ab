"""What `start` does besides serving."""
