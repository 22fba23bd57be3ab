"""The director's pages: an evening's boards, what needs a look, and corrections."""
