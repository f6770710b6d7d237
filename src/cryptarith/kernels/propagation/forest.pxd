cimport cython
from .. cimport machine
from ..machine cimport Int
from . cimport nodes

@cython.final
cdef class Forest:
    cdef list memory
    cdef Int base, modulus, next_node, next_term
    cdef Int *first_node
    cdef Int *signs
    cdef Int *is_rational
    cdef Int *always_has_value
    cdef Int *operator
    cdef Int *integral
    cdef Int *left
    cdef Int *right
    cdef Int *first_term
    cdef double *error
    cdef Int *fits
    cdef double *possible_low
    cdef double *possible_high
    cdef double *low
    cdef double *high
    cdef Int *numerator
    cdef Int *denominator
    cdef Int *variable
    cdef double *weight
    cdef Int *exact_weight
    cdef Int *residue
    cdef Int *place_value

    cdef allocate(self, Int formula_count, Int node_count, Int term_count)
    cdef add_formula(self, Int index, object formula)
    @cython.locals(operator=Int)
    cdef add_operation(self, object operation, Int formula)
    @cython.locals(bits=object, divisor=object, is_scaled=bint)
    cdef add_leaf(self, object leaf, bint is_alone)
    @cython.locals(place_value=Int)
    cdef add_term(self, Int variable, object weight, object divisor)
