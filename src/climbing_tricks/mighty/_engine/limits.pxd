cimport cython

from climbing_tricks._core.values.bits cimport count
from climbing_tricks._core.values.masks cimport mask

@cython.final
cdef class CheckedLimit:
    cdef readonly mask to, if_holding
    cdef readonly int at_least
    cdef readonly bint final
    cdef readonly object priority, refusal

    cpdef bint binds(self, mask hand) except -1

@cython.locals(group=tuple, limit=CheckedLimit, allowed=mask, left=mask, is_final=bint)
cpdef mask allowed_cards(mask hand, tuple limits, int needed) except -1
