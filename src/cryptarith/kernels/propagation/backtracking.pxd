cimport cython
from .. cimport machine
from ..machine cimport Int
from ..search cimport Search
from .network cimport Network
from .store cimport Store

cdef Int FIRST_RESTART, RESTART_GROWTH, SPLIT_LEVEL, OURS, ANOTHERS, UNSETTLED
cdef double LEAST_BLAME

cdef class PropagationSearch(Search):
    cdef Network network
    cdef Store store
    cdef bint thorough, learns, propagating
    cdef Int ordered, failures, next_restart
    cdef Int *order
    cdef Int *downward
    cdef double *blame
    cdef Int *chosen
    cdef Int *mark

    cpdef assume(self, list variables, bytes digits)
    @cython.final
    @cython.locals(key=Int)
    cdef inline Int owner_of_branch(self) noexcept nogil
    cdef void run(self) noexcept nogil
    @cython.final
    cdef inline void propagate(self) noexcept nogil
    @cython.final
    cdef inline void try_next_value(self) noexcept nogil
    cdef void descend(self) noexcept nogil
    @cython.locals(choices=Int)
    cdef void count_all_choices(self) noexcept nogil
    cdef Int next_in_order(self) noexcept nogil
    cdef Int most_blamed(self) noexcept nogil
    cdef void learn(self) noexcept nogil
