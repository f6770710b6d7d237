cimport cython
from . cimport cell_codes, machine
from .columns cimport Columns
from .machine cimport Int

@cython.final
@cython.no_gc
cdef class Equation:
    cdef readonly list variables, coefficients
    cdef readonly Int target

@cython.final
cdef class Carries:
    cdef list memory
    cdef readonly list limits
    cdef readonly Int base
    cdef Int unknowns, least, most
    cdef Int *domain
    cdef Int *coefficient

    cpdef list equations(self, Columns columns, Int most_columns)
    cdef Equation carry_in(self)
    cdef add_column(self, Equation equation, Columns columns, Int place)
    cdef add_unknown(self, Equation equation, Int unknown, Int coefficient)
    cdef carry_out(self, Equation equation)
