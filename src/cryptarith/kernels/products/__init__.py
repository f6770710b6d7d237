"""The searches by column, for an equation with products of two words.

They multiply as on paper, and backtrack: each level gives a digit to one unknown, in the order in which the columns
need them. `from_units` goes up from the units, where each completed column must be a multiple of the base. `from_top`
is a branch and bound from the other end, where the lower columns must be able to make up what the higher ones leave.
`column_search` is what the two share.
"""
