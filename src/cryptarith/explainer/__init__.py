"""Puzzle -> proof, as data.

1. `equations` restates the puzzle as sums of products, and `board` splits those into columns with carries.
2. Each file of `techniques` offers clues: ways to reason from one part of the board.
3. `planning` has the kernel `proving` search for the deductions and splits that cost least to read.
4. `narration` turns the tree of cases into moves, and `deductions` restates each fact as a reader needs it.

`explaining` and `grading` are the entrances.
"""
