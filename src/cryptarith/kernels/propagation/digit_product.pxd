from .. cimport machine
from ..machine cimport Int
from .store cimport Store

cdef bint narrow(Store store, Int *scope, Int arity) noexcept nogil
cdef bint has_clue(Store store, Int *scope, Int places) noexcept nogil
cdef Int carry_forward(Store store, Int *scope, Int places, Int multiplier) noexcept nogil
cdef void carry_back(Store store, Int *scope, Int places, Int multiplier) noexcept nogil
