cimport cython
from . cimport machine
from .basis cimport Basis
from .machine cimport Int
from .search cimport Search

cdef class Lattice(Search):
    cdef Basis basis
    cdef Int letters, variables, pool, examined
    cdef bint enumerating
    cdef Int *domain
    cdef double *reach
    cdef double **point
    cdef double *length
    cdef double **middle
    cdef double *multiple
    cdef double *direction
    cdef Int *chosen_at
    cdef Int *free
    cdef Int *settles
    cdef Int *open
    cdef Int **order
    cdef double *sorted

    cdef void run(self) noexcept nogil
    cdef void begin(self) noexcept nogil
    @cython.locals(fits=bint)
    cdef void descend(self) noexcept nogil
    cdef void branch(self) noexcept nogil
    cdef void turn(self) noexcept nogil
    @cython.locals(reaches=bint)
    cdef bint examine(self) noexcept nogil
    @cython.locals(most=double)
    cdef double support(self, Int level, double *point) noexcept nogil
    cdef bint settle(self, Int level, Int free) noexcept nogil

cdef double bell(double deviations) noexcept
