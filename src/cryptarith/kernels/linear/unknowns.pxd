cimport cython
from .. cimport machine
from ..machine cimport Int

@cython.final
cdef class Unknowns:
    cdef list memory
    cdef Int count
    cdef Int *number
    cdef Int *weight
    cdef Int *domain
    cdef Int *unique

    cdef void clear(self) noexcept nogil
    cdef void add(self, Int weight, Int domain, bint distinct) noexcept nogil
    cdef bint has_twins(self) noexcept nogil
