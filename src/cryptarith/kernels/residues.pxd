from . cimport machine
from .machine cimport Int
from .store cimport Store
from .tree cimport Tree

cdef bint narrow(Store store, Tree tree, Int formula) noexcept nogil
cdef Int residue(Store store, Tree tree, Int formula, Int modulus, Int unknown, Int digit) noexcept nogil
cdef Int times(Int left, Int right, Int modulus) noexcept nogil
