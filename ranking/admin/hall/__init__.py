"""The committee's pages for an evening that is being played."""
