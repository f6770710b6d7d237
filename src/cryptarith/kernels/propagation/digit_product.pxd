cimport cython
from .. cimport machine
from ..machine cimport Int
from .store cimport Store

cdef Int DEAD_END, INVERSE_BITS

@cython.locals(known=Int)
cdef bint narrow(Store store, Int *scope, Int arity) noexcept nogil
cdef bint keep_supported(Store store, Int *scope, Int i) noexcept nogil
cdef bint may_narrow(Store store, Int *scope, Int known, Int places) noexcept nogil
@cython.locals(carry=Int)
cdef bint multiply_known(Store store, Int *scope, Int known, Int multiplier, Int inverse) noexcept nogil
@cython.locals(onward=Int, stays_under=Int, goes_over=Int)
cdef Int carry_forward(Store store, Int *scope, Int known, Int places, Int multiplier, Int inverse) noexcept nogil
@cython.locals(inward=Int, in_word=Int, in_product=Int)
cdef void carry_back(Store store, Int *scope, Int known, Int places, Int multiplier, Int inverse) noexcept nogil
cdef Int word_at(Int place) noexcept nogil
cdef Int product_at(Int place) noexcept nogil
