cimport cython
from . cimport digitwise, intervals, machine, rationals, residues
from .machine cimport Int
from .store cimport Store
from .tree cimport Tree

@cython.final
cdef class Network:
    cdef list memory
    cdef Store store
    cdef Tree tree
    cdef Int letters, first_row, first_formula, doubts, culprit
    cdef bint among_letters
    cdef Int **coefficients
    cdef Int *target
    cdef Int *undecided

    cdef Int propagate(self, Int stop) noexcept nogil
    cdef bint apply(self, Int constraint, Int *scope, Int size) noexcept nogil
    @cython.locals(is_equation=bint)
    cdef bint narrow(self, Int formula) noexcept nogil
