"""The pages at the table and on the wall. Nobody logs in for them."""
