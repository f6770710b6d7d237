cimport cython
from .. cimport machine
from ..machine cimport Int
from .column_search cimport ColumnSearch

cdef class SearchFromUnits(ColumnSearch):
    cdef Int *inner

    @cython.locals(completes_none=bint, remainder=Int, digits=Int)
    cdef Int enter(self, Int level) noexcept nogil
    cdef bint close_columns(self, Int level) noexcept nogil
    cdef Int inner_sum(self, Int column) noexcept nogil
    cdef Int outer_sum(self, Int column) noexcept nogil
