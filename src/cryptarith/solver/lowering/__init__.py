"""Puzzle -> Problem. `passes` lists the passes, and has those for plain puzzles; `general` has the others."""
