from . cimport machine
from .machine cimport Int

cdef class Search:
    cdef list memory
    cdef Int width, level, room, stop, enough, held
    cdef Int *digits
    cdef Int *options
    cdef Int *untried
    cdef char *kept
    cdef bint listing
    cdef readonly Int work, found
    cdef readonly bint done, doubtful

    cpdef list advance(self, Int budget, Int wanted)
    cdef void run(self) noexcept nogil
    cdef void record(self, bint sure) noexcept nogil
