"""The search for a short proof: propagation that records its reasons, and branch and bound over the splits.

It differs from `propagation` in what it may infer. Each clue makes only the inferences that a person can confirm in
their head, and each inference becomes a fact. A fact's premises are found afterwards, by leaving out earlier facts one
at a time, as in a deletion-based search for a minimal unsatisfiable subset. A proof is the facts that its endings
depend on, and its cost is about the words that they take to tell.

clue     One way to reason from one part of the puzzle, such as a column.
revision One use of a clue, with the knowledge as it then stands.
rival    A variable that cannot have the same digit.
fact     What a clue showed: the values left to a variable, a bound on a number, or a contradiction.
number   The value of a word, which has bounds beside the domains of its digits.
case     A node of the tree: an assumption, what follows from it, and then an ending or a further split.
trail    The facts of the cases that are open, in the order in which they were found.
scope    The variables that a clue reads.

A method with nothing to return gives 0, and some give a truth value as an int. Compiled, -1 then means an exception.
"""
