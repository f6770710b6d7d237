from .. cimport machine
from ..machine cimport Int
from . cimport nodes
from .forest cimport Forest
from .store cimport Store

cdef bint narrow(Store store, Forest forest, Int formula) noexcept nogil
cdef bint solve_units(Store store, Forest forest, Int formula, Int unknown) noexcept nogil
cdef bint solve_place(Store store, Forest forest, Int formula, Int unknown, Int place_value) noexcept nogil
cdef Int residue(Store store, Forest forest, Int formula, Int modulus, Int unknown, Int digit) noexcept nogil
