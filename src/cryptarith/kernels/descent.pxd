from . cimport machine
from .columns cimport Columns
from .machine cimport Int

cdef class Descent(Columns):
    cdef Int reach
    cdef Int *highest

    cdef void leave(self, Int level) noexcept nogil
    cdef bint close(self, Int level) noexcept nogil
