cimport cython
from .. cimport machine
from ..machine cimport Int

@cython.final
cdef class Store:
    cdef list memory
    cdef Int base, variables, constraints, mark, front, back, work
    cdef bint thorough
    cdef Int *domain
    cdef Int *trail_variable
    cdef Int *trail_domain
    cdef Int **scope
    cdef Int *arity
    cdef Int *first_watcher
    cdef Int *watchers
    cdef Int *queue
    cdef Int *waiting
    cdef Int *reachable
    cdef Int *supported

    @cython.locals(longest=Int)
    cdef store_scopes(self, list scopes)
    cdef index_watchers(self)
    cdef bint narrow(self, Int variable, Int mask) noexcept nogil
    cdef void wake(self, Int constraint) noexcept nogil
    cdef void wake_all(self) noexcept nogil
    cdef void wake_again(self, Int constraint, Int mark) noexcept nogil
    cdef Int take(self) noexcept nogil
    cdef void restore(self, Int mark) noexcept nogil
