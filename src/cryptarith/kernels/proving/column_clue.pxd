cimport cython
from .. cimport machine
from ..machine cimport Int
from .clue cimport Clue
from .knowledge cimport Knowledge, Variables

cdef Int ANY, BOUNDS, CARRY_CHOICES, DIVISIBILITY, GLANCE, NONE, SCAN, MOST_OPEN_DIGITS

cdef class ColumnClue(Clue):
    cdef Int constant, product_count, carry_out, total, open_count, open_products, solved, one_digit, other_digit
    cdef bint digits_differ
    cdef Int *coefficient
    cdef Int *product_factor
    cdef Int *product_left
    cdef Int *product_right
    cdef Int *weight
    cdef Int *domain
    cdef Int *open
    cdef Int *is_multiplied
    cdef Int *value
    cdef int revise(self, Knowledge knowledge, Int method) except -1
    @cython.locals(open_count=Int)
    cdef inline void substitute(self, Knowledge knowledge) noexcept
    cdef inline bint is_open_product(self, Int product) noexcept
    @cython.locals(digits=Int, digit_tries=Int, tries=Int)
    cdef inline bint prepare_scan(self, Variables variables) noexcept
    @cython.locals(solved=Int, most_values=Int)
    cdef inline Int variable_to_solve(self) noexcept
    cdef inline bint scan(self, Int position, Int total) noexcept
    cdef inline bint complete(self, Int total) noexcept
    @cython.locals(least=Int, most=Int)
    cdef inline bint by_bounds(self) noexcept
    @cython.locals(units=Int, divisor=Int, other=Int)
    cdef inline bint by_divisibility(self) noexcept
    cdef inline bint has_narrowed(self) noexcept
