"""The public pages of an evening's boards: scorecards, travellers and deals."""
