cimport cython
from .. cimport machine
from ..machine cimport Int
from .knowledge cimport Knowledge

cdef Int ANY, CALCULATION, NARROWING, NONE

cdef class Clue:
    cdef list memory
    cdef readonly object source
    cdef readonly list variables, number_list
    cdef Int size, number_count, subject, low, high, method, work
    cdef readonly Int cost, level
    cdef public Int brief_cost
    cdef public bint is_last_resort
    cdef bint is_calculation
    cdef Int *scope
    cdef Int *numbers
    cdef Int *result
    cdef int revise(self, Knowledge knowledge, Int method) except -1
    cdef void keep_domains(self, Knowledge knowledge) noexcept

cdef class LeftOver(Clue):
    cdef int revise(self, Knowledge knowledge, Int method) except -1

cdef class OnlyPlace(Clue):
    @cython.locals(once=Int, twice=Int)
    cdef int revise(self, Knowledge knowledge, Int method) except -1

cdef class OutsideClue(Clue):
    cdef object narrow
    cdef int revise(self, Knowledge knowledge, Int method) except -1
