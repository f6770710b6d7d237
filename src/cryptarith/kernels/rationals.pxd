cimport cython
from . cimport machine
from .machine cimport Int
from .store cimport Store
from .tree cimport Tree

cdef Int decide(Store store, Tree tree, Int formula) noexcept nogil
@cython.locals(c=Int, d=Int)
cdef Int evaluate(Store store, Tree tree, Int node) noexcept nogil
@cython.locals(negative=bint)
cdef Int power(Tree tree, Int node, Int top, Int bottom, Int exponent, Int degree) noexcept nogil
cdef Int raised(Int number, Int exponent) noexcept nogil
cdef Int root(Int number, Int degree) noexcept nogil
cdef Int gcd(Int left, Int right) noexcept nogil
cdef bint overflows(Int left, Int right) noexcept nogil
