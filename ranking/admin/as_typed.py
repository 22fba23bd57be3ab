"""For a host name, a path or a login, which a tablet must not capitalise or correct."""

AS_TYPED = {"autocapitalize": "none", "spellcheck": "false", "autocomplete": "off"}
