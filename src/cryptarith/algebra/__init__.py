"""The algebra that the solver, the explainer and the generators share.

expansion      An expression multiplied out, as a polynomial in words.
linear         The same for a linear expression, as multiples of words.
quadratic      An equation as a sum of products of two words.
weights        Multiples of words as a weight for each unknown.
columns        A sum split into the columns of written arithmetic.
digit_products The same for a polynomial.
divisibility   The remainders that a weighted sum can leave.
"""
