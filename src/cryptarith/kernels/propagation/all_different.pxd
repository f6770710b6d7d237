cimport cython
from .. cimport machine
from ..machine cimport Int
from .store cimport Store

@cython.locals(has_fixed_more=bint, open_letters=Int)
cdef bint narrow(Store store, Int *scope, Int arity, Int letters, bint letters_differ) noexcept nogil
