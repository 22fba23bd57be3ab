"""The pages about publishing to the club's own website."""
