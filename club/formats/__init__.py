"""From bytes to plain records, a module for each format. Nothing here knows Django."""
