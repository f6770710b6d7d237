"""The constants that the compiled modules here share with their callers."""

NONE = -1  # in place of a variable or a number

# How a clue reasons. Most have only one method.
ANY = 0
SCAN = 1  # It goes through the values of one variable.
BOUNDS = 2  # It puts the other variables at their extremes.
DIVISIBILITY = 3
ANY_GAIN = 4  # It moves a bound however little, as when a fact is worked out again.

# How hard a fact is.
CALCULATION = 0  # It finds a digit or a carry from one column or row in which all else is known.
NARROWING = 1
ALGEBRA = 2

# The groups of variables, as bits. A carry is in none.
LETTER = 1
BLANK = 2

GLANCE = 10  # values of one digit that a reader can go through in their head; in a larger base, all of its digits
CARRY_CHOICES = 2  # Each of those may be tried with a carry and without.
MOST_MULTIPLIED = 30  # places, in all the products that a reader tries for one step
MOST_DIGIT_PRODUCTS = 40  # in those

COST_OF_VALUE = 4  # for each that a narrowing leaves, so that the strongest goes first
