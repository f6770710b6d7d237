cimport cython
from . cimport machine
from .machine cimport Int

@cython.final
cdef class Carries:
    cdef list memory
    cdef Int base, unknowns
    cdef Int *domain
    cdef Int *times
    cdef readonly list limits

    @cython.locals(places=Int, entries=Int, shift=Int, cells=tuple, times=Int, cell=Int, place=Int,
                   least=Int, greatest=Int, target=Int, first=Int, last=Int)
    cpdef list columns(self, list addends, Int most)
