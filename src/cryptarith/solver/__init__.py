"""Puzzle -> solutions: lowering to integers, the contest between the kernels, and the exact check."""
