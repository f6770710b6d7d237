cimport cython
from .. cimport machine
from ..machine cimport Int
from .column_search cimport ColumnSearch

cdef class SearchFromTop(ColumnSearch):
    cdef Int largest_carry
    cdef Int *highest

    cdef void leave(self, Int level) noexcept nogil
    @cython.locals(least=Int, most=Int)
    cdef bint close_columns(self, Int level) noexcept nogil
