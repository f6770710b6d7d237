cimport cython
from . cimport machine
from .machine cimport Int

cdef Int BUFFER_BYTES, WORK_TO_DECIDE, WORK_TO_DECIDE_A_DIGIT

cdef class Search:
    cdef list memory
    cdef Int width, level, capacity, stop, enough, buffered
    cdef Int *digits
    cdef Int *options
    cdef Int *untried
    cdef char *buffer
    cdef Int share, shares, split_level, key_offset
    cdef Int *key_weight
    cdef Int *keys_seen
    cdef bint listing, skips_repeats
    cdef readonly Int work, found
    cdef readonly bint done, doubtful

    cpdef list advance(self, Int budget, Int wanted)
    cdef void run(self) noexcept nogil
    cdef bint owns(self, Int key) noexcept nogil
    cdef void record(self, bint sure) noexcept nogil
    @cython.locals(key=Int)
    cdef bint note_key(self) noexcept nogil
