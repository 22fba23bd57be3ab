"""Paper at the tables: printing travellers and cards, and typing the travellers in."""
