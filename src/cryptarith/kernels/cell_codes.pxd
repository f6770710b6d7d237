from .machine cimport Int

cdef bint is_printed(Int cell) noexcept nogil
cdef Int printed_digit(Int cell) noexcept nogil
