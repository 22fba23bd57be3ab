"""What the Bridgemates should hold of a running evening, and how things stand with them."""
