"""What goes around every page that can write. The admin site and the personal links put it there."""
