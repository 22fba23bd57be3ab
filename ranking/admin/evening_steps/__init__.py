"""The page for one evening: attendance, line-up, publishing and result."""
