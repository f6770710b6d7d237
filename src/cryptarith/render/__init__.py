"""Results -> text and JSON."""
