cimport cython
from .. cimport machine
from ..machine cimport Int
from .levels cimport Levels

cdef Int SPARSENESS_BITS, DIGITS_SHIFT

@cython.final
cdef class TailTable:
    cdef list memory
    cdef Levels levels
    cdef Int first, hashed_digits, last_index, next_pair, entries
    cdef Int *bits

    cdef Int pool_in_full_use(self) noexcept nogil
    cdef bint grow(self) noexcept nogil
    cdef Int open_digits(self, Int level, Int taken) noexcept nogil
    cdef void enter_sums(self, Int level, Int total, Int taken) noexcept nogil
    cdef inline void enter_last(self, Int total, Int taken) noexcept nogil
    cdef void keep_possible(self, Int *owed, Int *taken, Int *choices, Int size) noexcept nogil
    cdef inline Int index_of(self, Int total, Int digits) noexcept nogil
