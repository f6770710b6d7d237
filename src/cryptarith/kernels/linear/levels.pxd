cimport cython
from .. cimport machine
from ..machine cimport Int
from .ordering cimport Ordering
from .unknowns cimport Unknowns

cdef Int MOST_ASSIGNMENTS

@cython.final
cdef class Levels:
    cdef list memory
    cdef Unknowns unknowns
    cdef Ordering ordering
    cdef Int base, count
    cdef Int *level_of
    cdef Int *weight
    cdef Int *domain
    cdef Int *unique
    cdef Int *heaviest
    cdef Int *zeros
    cdef Int *least
    cdef Int *most

    cdef void prepare(self) noexcept nogil
    cdef Int unknown(self, Int level) noexcept nogil
    @cython.locals(assignments=Int, digits_taken=Int)
    cdef Int assignments_from(self, Int first) noexcept nogil
