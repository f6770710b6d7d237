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

    @cython.locals(cell=Int)
    cdef add_word(self, Int number, list cells, Int other_places, bint from_top)
    cdef void run(self) noexcept nogil
    cdef Int enter(self, Int level) noexcept nogil
    cdef bint close(self, Int level) noexcept nogil
    cdef void leave(self, Int level) noexcept nogil
    cdef Int total(self, Int column, Int lowest, Int *added, Int *taken_away) noexcept nogil
