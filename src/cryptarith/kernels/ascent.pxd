cimport cython
from . cimport machine
from .columns cimport Columns
from .machine cimport Int

cdef class Ascent(Columns):
    cdef Int *inner

    @cython.locals(remainder=Int, digits=Int)
    cdef Int enter(self, Int level) noexcept nogil
    cdef bint close(self, Int level) noexcept nogil
    cdef Int inner_sum(self, Int column) noexcept nogil
    cdef Int outer_sum(self, Int column) noexcept nogil
