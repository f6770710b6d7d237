cimport cython
from .. cimport machine
from ..carries cimport Equation
from ..machine cimport Int
from . cimport all_different, column_sum, digit_product, intervals, nodes, rationals, residues, table
from .forest cimport Forest
from .store cimport Store
from .table cimport Table

cdef double MOST_COUNTED

@cython.final
cdef class Network:
    cdef list memory, tables
    cdef Store store
    cdef Forest forest
    cdef Int letters, first_table, first_digit_product, first_formula, doubts, culprit
    cdef bint letters_differ, letters_exclude, interrupted, has_only_formulas
    cdef Int **coefficients
    cdef Int *target
    cdef Int **rows_with
    cdef Int *blocks
    cdef Int *undecided

    @cython.locals(column=Equation)
    cdef add_columns(self, list columns, list scopes)
    @cython.locals(listed=Table)
    cdef add_tables(self, list tables, list scopes)
    @cython.locals(choices=double)
    cdef double choices(self) noexcept
    cdef bint holds_throughout(self) noexcept nogil
    cdef bint propagate(self, Int stop) noexcept nogil
    cdef bint apply(self, Int constraint, Int *scope, Int arity) noexcept nogil
    @cython.locals(has_residues=bint)
    cdef bint narrow_formula(self, Int formula) noexcept nogil
    @cython.locals(verdict=Int)
    cdef bint decide_formula(self, Int formula) noexcept nogil

cdef list variables_in(object formula)
