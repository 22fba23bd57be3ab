"""From rows in a file or a form to a stored result, and back."""
