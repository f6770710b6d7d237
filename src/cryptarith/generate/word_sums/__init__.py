"""The search of a list of words for sums: the list in order, the numbering of its candidates, and the jobs."""
