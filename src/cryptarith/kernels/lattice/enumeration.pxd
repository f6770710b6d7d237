cimport cython
from .. cimport machine
from ..machine cimport Int
from ..search cimport Search
from .pruning cimport Passes
from .reduction cimport Basis

cdef Int WORK_BEFORE_EXAMINING, WORK_BEFORE_PRUNING, SHORT_SEARCH, SPLIT_PART
cdef double BOX_MARGIN, REDUCTION_SHARE, LEAST_ROOM, LOGISTIC_BASE

cdef class LatticeSearch(Search):
    cdef Basis basis
    cdef Int letters, variables, pool, lowest_examined, pruning_due
    cdef bint enumerating
    cdef Passes passes
    cdef double pace
    cdef Int *domain
    cdef double *multiple
    cdef double *direction
    cdef double *norm
    cdef double **middle
    cdef double **point
    cdef Int *chosen_at
    cdef Int *free
    cdef Int *open_count
    cdef Int **open_letters
    cdef Int *settling_count
    cdef Int **settling
    cdef double *reach
    cdef Int *settles_at
    cdef double *sorted

    cpdef list advance(self, Int budget, Int wanted)
    cdef consider_pruning(self)
    cdef void run(self) noexcept nogil
    cdef void begin(self) noexcept nogil
    cdef bint fixed_variables_fit(self) noexcept nogil
    cdef void start_pass(self) noexcept nogil
    cdef void finish_pass(self) noexcept nogil
    @cython.locals(key=Int)
    cdef bint owns_branch(self) noexcept nogil
    cdef void descend(self) noexcept nogil
    cdef void branch(self) noexcept nogil
    cdef void reverse_or_go_up(self) noexcept nogil
    cdef bint examine_or_go_back(self) noexcept nogil
    @cython.locals(from_others=double, negatives=Int)
    cdef double support(self, Int level, double *point) noexcept nogil
    @cython.final
    cdef inline void sort_open_letters(self, Int level, double *point) noexcept nogil
    @cython.final
    cdef bint settle_or_go_back(self, Int level) noexcept nogil
    @cython.final
    cdef inline bint assign_if_allowed(self, Int level, Int j, double coordinate) noexcept nogil

cdef double normal_below(double deviations) noexcept
