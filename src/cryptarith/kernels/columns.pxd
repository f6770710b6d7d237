cimport cython
from . cimport machine
from .machine cimport Int
from .search cimport Search

cdef class Columns(Search):
    cdef Int base, products, columns
    cdef Int *rank
    cdef Int *unknown
    cdef Int *domain
    cdef Int *unique
    cdef Int *factor
    cdef Int **word
    cdef Int *places
    cdef Int *closed
    cdef Int *carry
    cdef Int *taken
    cdef Int *inner

    @cython.locals(cell=Int)
    cdef add_word(self, Int number, list cells, Int other_places)
    cdef void run(self) noexcept nogil
    cdef void choose(self, Int level) noexcept nogil
    @cython.locals(remainder=Int, digits=Int)
    cdef Int fitting(self, Int level, Int column) noexcept nogil
    cdef bint close(self, Int level) noexcept nogil
    cdef Int inner_sum(self, Int column) noexcept nogil
    cdef Int outer_sum(self, Int column) noexcept nogil
