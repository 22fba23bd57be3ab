"""The public viewer as plain files, and putting those on the club's web space."""
