"""Members signing off and on by themselves."""
