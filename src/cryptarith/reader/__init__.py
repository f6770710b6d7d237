"""Text -> Puzzle. `puzzles` has the order of the passes."""
