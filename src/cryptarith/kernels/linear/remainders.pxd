cimport cython
from .. cimport machine
from ..machine cimport Int

cdef double SCALE_MARGIN

@cython.final
cdef class Remainders:
    cdef list memory
    cdef Int base
    cdef Int *modulus
    cdef double *scale
    cdef Int *weight
    cdef Int **fitting

    cdef void keep_fitting(self, Int column, Int weight, Int *owed, Int *choices, Int size) noexcept nogil
    @cython.locals(remainder=Int)
    cdef void tabulate(self, Int column, Int weight) noexcept nogil
