"""What the public pages, the members' pages and the committee's pages share."""
