cimport cython
from .. cimport machine
from ..machine cimport Int

@cython.final
cdef class Ball:
    cdef readonly list centre, scale, reach
    cdef readonly double radius

    cdef list squares_of_digits(self, Int pool)

cdef double unit_variance_scale(Int span) except -1
