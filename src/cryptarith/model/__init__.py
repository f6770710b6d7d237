"""What a puzzle and a solution are, and exact arithmetic on them. Imports nothing else of ours."""
