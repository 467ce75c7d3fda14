cimport cython

from climbing_tricks._core.values.masks cimport HasCards, indexes, mask

@cython.locals(cards=HasCards)
cpdef cards_of(mask mask)
