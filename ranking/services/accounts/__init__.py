"""The committee's accounts."""
