cimport cython
from . cimport machine
from .machine cimport Int

@cython.final
cdef class Store:
    cdef list memory
    cdef Int base, variables, constraints, mark, head, tail, work
    cdef bint thorough
    cdef Int *domain
    cdef Int *trail
    cdef Int **scope
    cdef Int *size
    cdef Int *first
    cdef Int *watchers
    cdef Int *queue
    cdef Int *waiting
    cdef Int **scratch

    @cython.locals(variables=list, variable=Int)
    cdef index(self, list scopes)
    cdef bint narrow(self, Int variable, Int mask) noexcept nogil
    cdef void wake(self, Int constraint) noexcept nogil
    cdef void rewake(self, Int constraint, Int mark) noexcept nogil
    cdef Int take(self) noexcept nogil
    cdef void restore(self, Int mark) noexcept nogil
