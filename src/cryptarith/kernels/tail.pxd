cimport cython
from . cimport machine
from .machine cimport Int

@cython.final
cdef class Tail:
    cdef list memory
    cdef Int levels, pool, mask, started, entries
    cdef Int *weight
    cdef Int *domain
    cdef Int *unique
    cdef Int *bits

    cdef bint grow(self) noexcept nogil
    cdef void enter(self, Int level, Int total, Int taken) noexcept nogil
    cdef bint may_pay(self, Int owed, Int taken) noexcept nogil
    cdef inline Int place(self, Int total, Int digits) noexcept nogil
