"""A club's logo and colour, turned into the files that a page loads."""
