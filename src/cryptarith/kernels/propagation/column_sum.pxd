cimport cython
from .. cimport machine
from ..machine cimport Int
from .store cimport Store

cdef Int WIDE_VARIABLES, WIDE_DOMAIN

@cython.locals(largest_swing=Int, wide_variables=Int, sign=Int)
cdef bint narrow(Store store, Int *scope, Int arity, Int *coefficients, Int target) noexcept nogil
cdef bint narrow_bounds(
    Store store, Int *scope, Int arity, Int *coefficients, Int above_least, Int below_most
) noexcept nogil
cdef bint narrow_exactly(Store store, Int *scope, Int arity, Int *coefficients, Int sign, Int gap) noexcept nogil
