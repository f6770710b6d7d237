cimport cython
from .. cimport machine
from ..machine cimport Int

cdef double SIZE_REDUCED, QUICK_LOVASZ, FINAL_LOVASZ, LONG_VECTOR

@cython.final
cdef class Basis:
    cdef list memory
    cdef Int variables, used, equation_count, rank, imposed, orthogonalised, cursor, work
    cdef bint is_final_pass, ready, empty, overflowed, refreshed
    cdef double radius, largest_entry
    cdef double *centre
    cdef double *scale
    cdef double **coefficients
    cdef double *target
    cdef double *origin
    cdef double **vectors
    cdef Int *entered
    cdef double *values
    cdef double **orthogonal
    cdef double **mu
    cdef double *norm
    cdef double *offset
    cdef double *position

    @cython.locals(i=Int)
    cdef store_equations(self, list equations)
    cdef void start_pass(self) noexcept nogil
    cdef Int step(self) noexcept nogil
    cdef void finish_pass(self) noexcept nogil
    cdef bint last_is_long(self) noexcept nogil
    cdef void enter(self, Int variable) noexcept nogil
    cdef void impose(self, double *coefficients, double target) noexcept nogil
    @cython.locals(others_remain=bint)
    cdef Int isolate_pivot(self) noexcept nogil
    cdef void orthogonalise(self, Int k) noexcept nogil
    cdef void project(self, double *vector, double *parts, Int count) noexcept nogil
    cdef void reduce(self, Int k) noexcept nogil
    cdef inline void size_reduce(self, Int k) noexcept nogil
    cdef inline Int insertion_index(self, Int k) noexcept nogil
    cdef void swap(self, Int k) noexcept nogil
    cdef void recentre(self) noexcept nogil
    cdef void subtract(self, double *vector, double *other, double times) noexcept nogil
    cdef double dot(self, double *left, double *right) noexcept nogil

cdef double nearest(double value) noexcept nogil
