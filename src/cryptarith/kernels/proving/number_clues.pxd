cimport cython
from .. cimport cell_codes, machine
from ..machine cimport Int
from .clue cimport Clue
from .knowledge cimport Knowledge

cdef Int ANY, ANY_GAIN, GLANCE, MOST_DIGIT_PRODUCTS, MOST_MULTIPLIED, NARROWING, NONE, WORTHWHILE, WORK_PER_NUMBER

cdef class RangeClue(Clue):
    @cython.locals(unit=Int)
    cdef int revise(self, Knowledge knowledge, Int method) except -1

cdef class PolynomialClue(Clue):
    cdef Int constant, term_count, target, target_factor, partner
    cdef Int *factor
    cdef Int *left
    cdef Int *right
    cdef Int *least
    cdef Int *most

cdef class SizeClue(PolynomialClue):
    cdef bint has_ceiling, has_floor
    @cython.locals(rest_least=Int, rest_most=Int, low=Int, high=Int)
    cdef int revise(self, Knowledge knowledge, Int method) except -1
    cdef Int at_most(self, Int product) noexcept
    cdef Int at_least(self, Int product) noexcept
    @cython.locals(unit=Int)
    cdef bint is_worthwhile(self, Knowledge knowledge, Int old, Int new) noexcept

cdef class CalculationClue(PolynomialClue):
    cdef Int *trial
    @cython.locals(tried=Int, places=Int, fitting=Int)
    cdef int revise(self, Knowledge knowledge, Int method) except -1
    @cython.locals(products=Int)
    cdef Int digit_products(self, Knowledge knowledge) noexcept
    @cython.locals(rest=Int, value=Int)
    cdef bint calculate(self, Knowledge knowledge) noexcept
    cdef bint match(self, Knowledge knowledge, Int value) noexcept

cdef Int index_of(Clue clue, Int variable) noexcept
cdef Int square_root(Int value) noexcept
