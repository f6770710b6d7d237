cimport cython
from . cimport machine
from .machine cimport Int
from .search cimport Search
from .tail cimport Tail

cdef class Weights(Search):
    cdef Int levels, tail_level, growing_level
    cdef Tail tail, growing
    cdef Int *unknown
    cdef Int *weight
    cdef Int *domain
    cdef Int *unique
    cdef double *inverse
    cdef Int *horizon
    cdef Int *least
    cdef Int *most
    cdef Int *owed
    cdef Int *taken

    cpdef load(self, list weights, list domains, list distinct, Int target)
    cdef void add(self, Int weight, Int domain, bint distinct) noexcept nogil
    cdef void start(self, Int target) noexcept nogil
    cpdef list advance(self, Int budget, Int wanted)
    cdef plan_tail(self)
    cdef void run(self) noexcept nogil
    @cython.final
    cdef inline Int candidates(self, Int level, Int owed, Int taken) noexcept nogil
