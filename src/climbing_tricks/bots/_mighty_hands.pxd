cimport cython

from climbing_tricks._core.values.bits cimport count
from climbing_tricks._core.values.masks cimport mask
from climbing_tricks.bots._network cimport Pen

cdef mask _SPADES, _TWOS, _JOKERS

@cython.locals(one=mask)
cpdef mask bit(int index) except -1
cpdef int suit_of(int index) except? -2
cpdef mask cards_of_suit(int suit) except -1
cpdef mask above(int index) except -1
@cython.locals(index=int)
cpdef bint holds_top(mask own, mask unseen) except -1
@cython.locals(found=mask, other=int)
cpdef mask beating(mask cards, tuple strengths, int index) except -1
@cython.locals(longest=int, suit=int)
cpdef int longest_suit(mask hand) except -1

@cython.final
cdef class Trumps:
    cdef readonly mask callers, mighty, points, trumps, weak_joker, wild
    cdef readonly int mighty_suit, suit

    cpdef mask plain(self, int suit)
    @cython.locals(at=int, length=int, place=int, suit=int, tops=int, trumps=int, winners=int)
    cpdef write(self, Pen pen, mask hand, mask rivals)
    @cython.locals(is_plain=bint, has_mighty=bint, card=mask, own=mask, rivals=mask, higher=mask)
    cpdef write_card(self, Pen pen, int index, mask suit, mask hand, mask unseen, mask called)
    @cython.locals(index=int, live=mask, place=int, step=int, tops=int)
    cdef int _tops(self, int suit, mask hand, mask rivals) except -1
