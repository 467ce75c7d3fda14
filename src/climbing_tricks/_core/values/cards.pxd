cimport cython

from climbing_tricks._core.values.masks cimport HasCards, indexes, mask

@cython.locals(cards=HasCards, kind=type)
cpdef cards_of(mask mask)
