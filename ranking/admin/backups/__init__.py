"""The pages for restoring a backup, and for keeping a copy off this disk."""
