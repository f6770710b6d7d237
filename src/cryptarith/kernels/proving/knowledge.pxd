cimport cython
from .. cimport cell_codes, machine
from ..machine cimport Int

@cython.final
cdef class Variables:
    cdef list memory
    cdef readonly Int base, count, number_count
    cdef Int *start
    cdef Int *group
    cdef Int *avoids
    cdef Int *length
    cdef Int **cells
    cdef Int *largest
    cdef inline bint are_rivals(self, Int one, Int other) noexcept

@cython.final
cdef class Knowledge:
    cdef list memory
    cdef Variables variables
    cdef Int *domain
    cdef Int *is_known
    cdef Int *low
    cdef Int *high
    cdef Int *digits
    cdef Int least, most
    cdef void copy_from(self, Knowledge other) noexcept
    cdef inline Int mask_of(self, Int cell) noexcept
    @cython.locals(smallest=Int, largest=Int)
    cdef bint find_bounds(self, Int number) noexcept
    @cython.locals(matched=Int, place=Int, value=Int, further=Int)
    cdef Int nearest(self, Int number, Int start, bint upward) noexcept
    cpdef list domains(self)
