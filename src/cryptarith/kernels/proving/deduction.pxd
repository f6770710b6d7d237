cimport cython
from .. cimport machine
from ..machine cimport Int
from .clue cimport Clue, LeftOver
from .facts cimport Fact
from .knowledge cimport Knowledge, Variables

cdef Int CONTRADICTS, CALCULATES, SETTLES, NARROWS, CALCULATION
cdef Int ANY, NARROWING, NONE, IDLE, STALE, TIER, LAST_RESORT, LEFT_OVER_COST, COST_OF_VALUE

@cython.final
cdef class Deducer:
    cdef list memory, clues, left_overs
    cdef Variables variables
    cdef Knowledge known_only
    cdef Int clue_count, order_count, work, cost_of_value
    cdef bint goes_backward
    cdef Int *order
    cdef Int *first_watcher
    cdef Int *watchers
    cdef Int *priority
    cdef Int *is_last_resort
    cdef Clue left_over(self, Int variable)
    cdef void touch(self, Int watched) noexcept
    cdef void narrow(self, Knowledge knowledge, Int variable, Int domain) noexcept
    @cython.locals(clue=Clue, best=Int)
    cdef int deduce(self, Knowledge knowledge, list trail) except -1
    cdef int take_left_overs(self, Knowledge knowledge, list trail) except -1
    @cython.locals(tier=Int, fewest=Int)
    cdef int rank(self, Clue clue, Int position, Knowledge knowledge) except -1
    @cython.locals(fact=Fact, time=Int)
    cdef int learn(self, Clue clue, Knowledge knowledge, list trail) except -1
    @cython.locals(fact=Fact)
    cdef int generalise(self, Clue clue, list trail, Int time) except -1
    cdef int record_contradiction(self, Clue clue, list trail) except -1

cdef bint is_contradiction(Int priority) noexcept
