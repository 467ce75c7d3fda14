cimport cython

from climbing_tricks._core.values.bits cimport count, lowest_index

ctypedef long long mask

cdef mask _ONE_SUIT

cdef class HasCards:
    cdef public mask _mask

cdef class PlayedCards(HasCards):
    cdef public Py_hash_t _hash

cdef class KeepsHash:
    cdef public Py_hash_t _hash

@cython.locals(one=mask)
cpdef mask card_mask(int index) except? -1
cpdef int most_of_a_rank(mask cards) except -1
cpdef list indexes(mask cards)
@cython.locals(chosen=mask, lowest=mask)
cpdef mask nth_subset(mask pool, int size, index) except -1
