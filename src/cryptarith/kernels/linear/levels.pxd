cimport cython
from .. cimport machine
from ..machine cimport Int

cdef Int LOW_COLUMNS, SAME_COLUMN_BITS, LIGHT_BITS, MOST_ASSIGNMENTS
cdef double SCALE_MARGIN

@cython.final
cdef class Levels:
    cdef list memory
    cdef Int base, count
    cdef Int *unknown
    cdef Int *weight
    cdef Int *domain
    cdef Int *zeros
    cdef Int *unique
    cdef Int *competes
    cdef Int *modulus
    cdef double *scale
    cdef Int **fitting
    cdef Int *horizon
    cdef Int *least
    cdef Int *most

    cdef void clear(self) noexcept nogil
    cdef void add(self, Int weight, Int domain, bint distinct) noexcept nogil
    cdef bint has_twins(self) noexcept nogil
    cdef void prepare(self) noexcept nogil
    cdef inline Int count_zeros(self, Int weight) noexcept nogil
    @cython.locals(level=Int, column=Int)
    cdef void promote_low_columns(self) noexcept nogil
    @cython.locals(count=Int)
    cdef inline Int count_in_low_column(self, Int level, Int column) noexcept nogil
    cdef inline Int count_in_top_column(self, Int level) noexcept nogil
    cdef inline void move_forward(self, Int source, Int target) noexcept nogil
    @cython.locals(remainder=Int)
    cdef void tabulate(self, Int level, Int modulus) noexcept nogil
    @cython.locals(assignments=Int, digits_taken=Int)
    cdef Int assignments_from(self, Int first) noexcept nogil
