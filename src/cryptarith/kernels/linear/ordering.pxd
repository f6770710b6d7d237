cimport cython
from .. cimport machine
from ..machine cimport Int
from .unknowns cimport Unknowns

cdef Int LOW_COLUMNS
cdef double CLEAR_GAIN, MOST_ASSIGNMENTS

@cython.final
cdef class Ordering:
    cdef list memory
    cdef Unknowns unknowns
    cdef Int base, columns
    cdef Int *ranks
    cdef Int *zeros
    cdef double *assignments
    cdef double *fewer_assignments
    cdef Int *takes_column
    cdef Int *open_count
    cdef double *span
    cdef double *cost
    cdef double *unit

    cdef void plan(self) noexcept nogil
    cdef void take_by_weight(self) noexcept nogil
    @cython.locals(assignments=double)
    cdef inline void count_assignments(self) noexcept nogil
    cdef inline Int count_zeros(self, Int magnitude) noexcept nogil
    @cython.locals(magnitude=Int, takes_column=Int, is_open=Int, is_better=Int)
    cdef inline void find_path(self) noexcept nogil
    cdef inline double survivors(self, Int column) noexcept nogil
    cdef inline double cost_of_column(self, Int column) noexcept nogil
    @cython.locals(level=Int, column=Int)
    cdef inline void follow_path(self) noexcept nogil
