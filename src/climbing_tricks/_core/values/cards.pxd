cimport cython

from climbing_tricks._core.values.bits cimport count
from climbing_tricks._core.values.masks cimport HasCards, card_mask, indexes, mask

cdef class _Operators(HasCards):
    pass

@cython.locals(cards=HasCards, kind=type)
cpdef cards_of(mask mask)
@cython.locals(known=HasCards)
cpdef mask mask_of(cards) except -1
