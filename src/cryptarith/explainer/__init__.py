"""Puzzle -> a proof that a person can follow: a ladder of rules, a planner, a checker and a grade."""
