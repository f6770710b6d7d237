cimport cython
from .. cimport machine
from ..machine cimport Int
from .clue cimport Clue
from .knowledge cimport Knowledge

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
    cdef void substitute(self, Knowledge knowledge) noexcept
    cdef inline bint is_open_product(self, Int product) noexcept
    @cython.locals(digits=Int, digit_tries=Int, tries=Int)
    cdef bint prepare_scan(self, Knowledge knowledge) noexcept
    cdef bint scan(self, Int position, Int total) noexcept
    cdef bint complete(self, Int total) noexcept
    @cython.locals(least=Int, most=Int)
    cdef bint by_bounds(self) noexcept
    @cython.locals(divisor=Int, other=Int)
    cdef bint by_divisibility(self) noexcept
    cdef bint has_narrowed(self) noexcept
