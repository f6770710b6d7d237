from . cimport machine
from .machine cimport Int
from .network cimport Network
from .search cimport Search
from .store cimport Store

cdef class Propagation(Search):
    cdef Network network
    cdef Store store
    cdef bint thorough, learns, propagating
    cdef Int ordered, failures, patience
    cdef Int *order
    cdef Int *downward
    cdef double *blame
    cdef Int *chosen
    cdef Int *mark

    cpdef assume(self, list variables, bytes digits)
    cdef void run(self) noexcept nogil
    cdef void descend(self) noexcept nogil
    cdef Int next_in_order(self) noexcept nogil
    cdef Int most_blamed(self) noexcept nogil
    cdef void learn(self) noexcept nogil
