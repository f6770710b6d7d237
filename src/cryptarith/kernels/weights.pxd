cimport cython
from . cimport machine
from .levels cimport Levels
from .machine cimport Int
from .search cimport Search
from .tail cimport Tail

cdef class Weights(Search):
    cdef Levels levels
    cdef Tail tail, growing
    cdef Int batch, tail_level, growing_level
    cdef Int **owed
    cdef Int **taken
    cdef Int **choices
    cdef Int **origin
    cdef Int *size
    cdef Int *cursor
    cdef Int *least
    cdef Int *most

    cpdef load(self, list weights, list domains, list distinct, Int target)
    cdef void start(self, Int target) noexcept nogil
    cdef void count_to(self, Int enough, Int budget) noexcept nogil
    cpdef list advance(self, Int budget, Int wanted)
    cdef plan_tail(self)
    cdef void run(self) noexcept nogil
    @cython.final
    @cython.locals(parent=Int, left=Int)
    cdef Int branch(self, Int level) noexcept nogil
    @cython.final
    cdef void choose(self, Int level, Int size) noexcept nogil
    @cython.final
    @cython.locals(first=bint, sign=Int)
    cdef void bound(self, Int level, Int size) noexcept nogil
    @cython.final
    cdef void finish(self, Int level) noexcept nogil
    @cython.final
    @cython.locals(alive=Int)
    cdef Int compact(self, Int level, Int size) noexcept nogil
