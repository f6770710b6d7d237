cimport cython
from . cimport machine
from .levels cimport Levels
from .machine cimport Int

@cython.final
cdef class Tail:
    cdef list memory
    cdef Levels levels
    cdef Int first, pool, mask, started, entries
    cdef Int *bits

    cdef bint grow(self) noexcept nogil
    cdef void enter(self, Int level, Int total, Int taken) noexcept nogil
    cdef bint may_pay(self, Int owed, Int taken) noexcept nogil
    cdef inline Int place(self, Int total, Int digits) noexcept nogil
    cdef Int open_digits(self, Int level, Int taken) noexcept nogil

@cython.locals(entries=Int)
cpdef Int entries_from(Levels levels, Int first) noexcept
