cimport cython
from . cimport cell_codes, machine
from .machine cimport Int

@cython.final
@cython.no_gc
cdef class Equation:
    cdef readonly list variables, coefficients
    cdef readonly Int target

@cython.final
@cython.no_gc
cdef class Addend:
    cdef Int multiple, shift
    cdef tuple cells

@cython.final
cdef class Carries:
    cdef list memory, chain_memory, addends
    cdef readonly list limits
    cdef readonly Int base
    cdef Int unknowns, least, most
    cdef Int *domain
    cdef Int *coefficient
    cdef Int *first_entry
    cdef Int *next_entry
    cdef Int *cell
    cdef Int *multiple

    cpdef list columns(self, Int most_columns)
    @cython.locals(addend=Addend, places=Int, entries=Int, entry=Int, place=Int)
    cdef Py_ssize_t link_cells(self) except -1
    cdef Equation carry_in(self)
    cdef add_column(self, Equation equation, Int place)
    cdef add_unknown(self, Equation equation, Int unknown, Int coefficient)
    cdef carry_out(self, Equation equation)
