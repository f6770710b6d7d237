"""What a puzzle, a solution and a proof are, and exact arithmetic on them."""
