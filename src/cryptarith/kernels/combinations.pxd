cimport cython
from . cimport machine
from .machine cimport Int
from .weights cimport Weights

@cython.final
cdef class Combinations:
    cdef list memory
    cdef Weights search
    cdef Int count, pool, digits, requirements, addends, level, held, step, spare, fewest
    cdef bint product
    cdef readonly Int work
    cdef readonly bint done
    cdef Int *first
    cdef Int *mask
    cdef Int *leader
    cdef Int *length
    cdef Int *letter
    cdef Int *weight
    cdef Int *required
    cdef Int *slot
    cdef Int *holder
    cdef Int **sums
    cdef Int *slots
    cdef Int *letters
    cdef Int *leaders
    cdef Int *huge
    cdef Int *chosen
    cdef Int *end
    cdef Int *kept

    cpdef list advance(self, Int budget, Int most)
    cdef void next_word(self) noexcept nogil
    cdef bint is_past_end(self, Int level) noexcept nogil
    cdef Int first_addend(self, Int total) noexcept nogil
    cdef Int last_word(self, Int level) noexcept nogil
    @cython.locals(missing=Int)
    cdef bint enter(self, Int level, Int word) noexcept nogil
    cdef void decide(self) noexcept nogil
    cdef bint may_fit(self) noexcept nogil
    cdef Int solutions(self, Int top) noexcept nogil
