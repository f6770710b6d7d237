cimport cython
from .. cimport machine
from ..machine cimport Int
from ..search cimport Search
from .levels cimport Levels
from .ordering cimport Ordering
from .remainders cimport Remainders
from .tail_table cimport TailTable
from .unknowns cimport Unknowns

cdef Int BATCH_ROOM, ENTRIES_PER_WORK, LIGHT_BITS, MOST_ENTRIES, SHORTEST_TAIL, SPLIT_LEVEL
cdef double DIGIT_MARGIN

cdef class WeightSearch(Search):
    cdef Unknowns unknowns
    cdef Ordering ordering
    cdef Levels levels
    cdef Remainders remainders
    cdef TailTable table, growing
    cdef Int table_level, growing_level
    cdef Int **owed
    cdef Int **taken
    cdef Int **choices
    cdef Int **origin
    cdef Int *size
    cdef Int *cursor
    cdef Int *least
    cdef Int *most
    cdef Int *low_taken
    cdef Int *high_taken

    cpdef load(self, list weights, list domains, list distinct, Int target)
    cdef void start(self, Int target) noexcept nogil
    cdef void count_to(self, Int enough, Int budget) noexcept nogil
    cpdef list advance(self, Int budget, Int wanted)
    cdef plan_table(self)
    cdef grow_table(self, Int budget)
    cdef void run(self) noexcept nogil
    @cython.final
    @cython.locals(parent=Int, untried=Int, size=Int)
    cdef Int branch(self, Int level) noexcept nogil
    @cython.final
    cdef void choose(self, Int level, Int size) noexcept nogil
    @cython.final
    @cython.locals(alive=Int, kept=Int)
    cdef Int compact(self, Int level, Int size) noexcept nogil
    @cython.final
    cdef inline bint is_light(self, Int level) noexcept nogil
    @cython.final
    cdef inline void bound(self, Int level, Int size) noexcept nogil
    @cython.final
    cdef inline void add_extremes(self, Int level, Int size, Int horizon, Int sign, Int *with_low, Int *with_high) noexcept nogil
    @cython.final
    cdef inline void keep_within_bounds(self, Int level, Int size) noexcept nogil
    @cython.final
    cdef void try_last_digit(self, Int level) noexcept nogil
    # As a Python float it is rounded alike by every compiler, and turns are shared out by it.
    @cython.locals(behind=object)
    cpdef progress(self)
