cimport cython
from . cimport machine
from .machine cimport Int
from .store cimport Store
from .tree cimport Tree

@cython.locals(narrowed=bint)
cdef bint narrow(Store store, Tree tree, Int formula) noexcept nogil
cdef bint is_certain(Tree tree, Int formula) noexcept nogil
cdef bint upward(Store store, Tree tree, Int node) noexcept nogil
cdef bint downward(Store store, Tree tree, Int node) noexcept nogil
cdef bint narrow_digits(Store store, Tree tree, Int leaf) noexcept nogil
cdef bint limit(Tree tree, Int node, double low, double high) noexcept nogil
cdef bint product(Tree tree, Int node, Int other, double low, double high) noexcept nogil
cdef double times(double left, double right) noexcept nogil
cdef bint quotient(Tree tree, Int node, Int dividend, Int divisor) noexcept nogil
@cython.locals(anything=bint)
cdef bint factor(Tree tree, Int node, Int result, Int other) noexcept nogil
cdef bint power(Tree tree, Int node, Int base, Int exponent) noexcept nogil
