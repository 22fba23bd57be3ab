"""A member's own pages, behind a personal link."""
