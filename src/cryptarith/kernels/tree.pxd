cimport cython
from . cimport machine
from .machine cimport Int

@cython.final
cdef class Tree:
    cdef list memory
    cdef Int base, modulus, nodes, terms
    cdef Int *start
    cdef Int *end
    cdef Int *signs
    cdef Int *rational
    cdef Int *total
    cdef Int *operator
    cdef Int *integral
    cdef Int *left
    cdef Int *right
    cdef double *error
    cdef Int *fits
    cdef double *low
    cdef double *high
    cdef double *least
    cdef double *most
    cdef Int *top
    cdef Int *bottom
    cdef Int *variable
    cdef double *weight
    cdef Int *exact
    cdef Int *residue
    cdef Int *place

    cdef add(self, Int formula, Int signs, list nodes)
    @cython.locals(shrink=object, bits=object)
    cdef add_leaf(self, dict weights, object constant, bint alone)
