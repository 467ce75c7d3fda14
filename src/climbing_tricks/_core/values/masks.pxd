cimport cython

from climbing_tricks._core.values.bits cimport count, lowest_index

ctypedef long long mask

cdef mask _LOW_SUITS, _ONE_SUIT, _TWO_SUITS

cdef class HasCards:
    cdef public mask _mask

cdef class PlayedCards(HasCards):
    cdef public Py_hash_t _hash

cdef class KeepsHash:
    cdef public Py_hash_t _hash

@cython.locals(one=mask)
cpdef mask card_mask(int index) except? -1
cpdef bint has_of_a_rank(mask cards, Py_ssize_t number) except -1
cpdef list indexes(mask cards)
@cython.locals(chosen=mask, lowest=mask)
cpdef mask nth_subset(mask pool, int size, index) except -1
