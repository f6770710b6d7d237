cimport cython
from .. cimport machine
from ..machine cimport Int
from .branch_and_bound cimport WeightSearch

cdef Int MOST_FINDS, WORK_TO_SET_UP, WORK_BEFORE_PLANNING, MOST_WORK_A_CANDIDATE, REJECTED, UNIQUE, UNDECIDED

@cython.final
@cython.no_gc
cdef class Spelling:
    cdef readonly dict weights
    cdef readonly Int leader, length

@cython.final
@cython.no_gc
cdef class Find:
    cdef readonly Int total
    cdef readonly list addends
    cdef readonly bint sure

@cython.final
cdef class CandidateLoop:
    cdef list memory
    cdef WeightSearch search
    cdef Int word_count, pool, most_letters, fewest_letters, required_count, addends, level, finds, least_step, extra_places
    cdef bint product, keeps_several
    cdef readonly Int work
    cdef readonly bint done
    cdef Int *required
    cdef Int *leader
    cdef Int *length
    cdef Int *signature
    cdef Int *first_term
    cdef Int *letter
    cdef Int *weight
    cdef Int *slot_of
    cdef Int *letter_in_slot
    cdef Int *chosen
    cdef Int *end
    cdef Int *slots_filled
    cdef Int **slot_weights
    cdef Int *nonzero_slots
    cdef Int *joint_signature
    cdef Int *too_long
    cdef Int *found_words
    cdef Int *found_sure

    @cython.locals(spelling=Spelling, term=Int, letter=Int, alphabet_size=Int)
    cpdef store_words(self, words, Int word_count, Int places)
    cpdef list advance(self, Int budget, Int most)
    cdef Find find_at(self, Int index)
    cdef void next_word(self) noexcept nogil
    cdef bint is_past_end(self, Int level) noexcept nogil
    cdef Int first_addend(self, Int total) noexcept nogil
    cdef Int last_word(self, Int level) noexcept nogil
    @cython.locals(missing=Int)
    cdef inline bint may_take(self, Int level, Int word) noexcept nogil
    @cython.locals(has_weights=bint)
    cdef bint enter(self, Int level, Int word) noexcept nogil
    cdef void decide(self) noexcept nogil
    cdef bint product_may_fit(self) noexcept nogil
    cdef Int solve(self, Int words) noexcept nogil
    cdef bint search_for(self, Int budget) noexcept nogil
