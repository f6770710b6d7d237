cimport cython
from . cimport machine
from .machine cimport Int

@cython.final
cdef class Basis:
    cdef list memory
    cdef Int width, used, count, rank, imposed, fresh, cursor, depth, work
    cdef bint ready, empty, overflowed, refreshed
    cdef double radius, largest
    cdef double *centre
    cdef double *scale
    cdef double **equations
    cdef double *origin
    cdef double **rows
    cdef Int *entered
    cdef double *values
    cdef double **orthogonal
    cdef double **mu
    cdef double *norm
    cdef double *offset
    cdef double *position

    cdef Int step(self) noexcept nogil
    cdef void go_on(self) noexcept nogil
    cdef bint last_is_long(self) noexcept nogil
    cdef void enter(self, Int coordinate) noexcept nogil
    @cython.locals(others=bint)
    cdef void impose(self, double *equation) noexcept nogil
    cdef void orthogonalise(self, Int k) noexcept nogil
    cdef void project(self, double *vector, double *parts, Int count) noexcept nogil
    cdef void improve(self, Int k) noexcept nogil
    cdef void swap(self, Int k) noexcept nogil
    cdef void recentre(self) noexcept nogil
    cdef void subtract(self, double *row, double *other, double times) noexcept nogil
    cdef double dot(self, double *left, double *right) noexcept nogil

cdef double nearest(double value) noexcept nogil
