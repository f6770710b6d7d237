cimport cython
from .. cimport machine
from ..machine cimport Int
from .clue cimport Clue
from .knowledge cimport Knowledge, Variables

cdef Int ANY, BLANK, LETTER, NONE, DROP_FIRST, DROP_NEXT, DROP_LAST

@cython.final
@cython.freelist(256)
cdef class Fact:
    cdef readonly Clue clue
    cdef readonly Int method, time, variable, number, level
    cdef public Int mask, low, high
    cdef readonly bint settles
    cdef readonly list premises
    cdef Int stamp
    cdef bint is_left_out, spares_rivals

@cython.final
cdef class Justifier:
    cdef list memory
    cdef Variables variables
    cdef Knowledge scratch
    cdef Int *in_scope
    cdef Int *own_digit
    cdef Int work
    @cython.locals(earlier=Fact, clue=Clue)
    cdef list premises_of(self, Fact fact, list trail, Int stamp)
    cdef Int reluctance(self, Fact fact, Int stamp) noexcept
    cdef bint bears_on(self, Fact fact, Clue clue) noexcept
    @cython.locals(fact=Fact, of_letters=Int, of_two_letters=Int, of_blanks=Int)
    cdef int assume(self, Clue clue, list facts) except -1
    @cython.locals(clue=Clue)
    cdef int follows(self, Fact fact, list premises) except -1
    cdef int all_follow(self, list facts, list premises) except -1
    @cython.locals(fact=Fact, premise=Fact, restatement=Restatement)
    cpdef Restatement restate(self, list facts, list known)

@cython.final
cdef class Restatement:
    cdef readonly list before, extremes, after, taken
    cdef int work_out(self, Justifier justifier, Fact fact, list premises) except -1
