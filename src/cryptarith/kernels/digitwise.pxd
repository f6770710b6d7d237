cimport cython
from . cimport machine
from .machine cimport Int
from .store cimport Store

@cython.locals(again=bint)
cdef bint distinct(Store store, Int *scope, Int size, Int letters, bint among_letters) noexcept nogil
@cython.locals(widest=Int)
cdef bint column(Store store, Int *scope, Int size, Int *coefficients, Int target) noexcept nogil
cdef bint subset_sum(Store store, Int *scope, Int size, Int *coefficients, Int sign, Int gap) noexcept nogil
cdef bint row(Store store, Int *scope, Int size) noexcept nogil
cdef bint has_clue(Store store, Int *scope, Int places) noexcept nogil
cdef Int carry_forward(Store store, Int *scope, Int places, Int multiplier) noexcept nogil
cdef void carry_back(Store store, Int *scope, Int places, Int multiplier) noexcept nogil
