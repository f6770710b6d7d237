"""Text -> Puzzle: one-line notation, written layouts and contest formats."""
