"""The club's web space: logging in to it, and making a folder there equal to one here."""
