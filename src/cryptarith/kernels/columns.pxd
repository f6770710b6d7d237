cimport cython
from . cimport machine
from .machine cimport Int

@cython.final
@cython.no_gc
cdef class Addend:
    cdef readonly Int multiple
    cdef Int shift
    cdef tuple cells

@cython.final
cdef class Columns:
    cdef list memory
    cdef readonly Int count
    cdef Int *first_entry
    cdef Int *next_entry
    cdef Int *cell
    cdef Int *multiple
    cdef Int *addend

    @cython.locals(addend=Addend, entries=Int, entry=Int, index=Int, place=Int)
    cdef link_cells(self, list addends)
    cpdef dict cells_at(self, Int place)
