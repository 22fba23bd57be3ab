"""The public viewer as plain files."""
