"""The search by weight, for one linear equation that fits a machine word, and the generator's loop around it.

A sum of words collapses to sum(weight * digit) = target. `branch_and_bound` gives digits to the heaviest unknowns
first, and bounds what the others can still add from the digits that are free. `unknowns` ranks them by weight.
`ordering` takes those of a low column early where that promises fewer branches, `remainders` then gives the digits that
fit the column, and `levels` holds the order that results. A long search also meets in the middle: `tail_table` holds
the sums that the last few unknowns can make.

`candidate_loop` runs the search on every choice of words from a list, to find the sums with exactly one solution.
"""
