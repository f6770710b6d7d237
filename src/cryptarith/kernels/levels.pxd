cimport cython
from . cimport machine
from .machine cimport Int

@cython.final
cdef class Levels:
    cdef list memory
    cdef Int base, count
    cdef Int *unknown
    cdef Int *weight
    cdef Int *domain
    cdef Int *unique
    cdef Int *competes
    cdef Int *modulus
    cdef double *scale
    cdef Int **fitting
    cdef Int *zeros
    cdef Int *horizon
    cdef Int *least
    cdef Int *most

    cdef void add(self, Int weight, Int domain, bint distinct) noexcept nogil
    cdef bint has_twins(self) noexcept nogil
    cdef void prepare(self) noexcept nogil
    @cython.locals(low=Int)
    cdef void promote(self) noexcept nogil
    cdef void swap(self, Int level) noexcept nogil
    @cython.locals(remainder=Int)
    cdef void tabulate(self, Int level, Int modulus) noexcept nogil
