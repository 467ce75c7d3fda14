cimport cython

from climbing_tricks._core.values.masks cimport mask
from climbing_tricks._core.values.shortcuts cimport place_of

@cython.final
cdef class Auction:
    cdef readonly object number, lowest, bid, bidder
    cdef readonly tuple bidders, calls
    cdef readonly int passed

    cpdef Auction after_pass(self, int player, move)
    cpdef Auction after_bid(self, player, bid, pass_is_final)
    @cython.locals(step=Py_ssize_t)
    cpdef next_bidder(self, player)
    cdef Auction _after(self, player, call)

@cython.final
cdef class Terms:
    cdef readonly object trump, suit
    cdef readonly int number
    cdef readonly mask called
    cdef readonly bint is_lead, colour

cdef tuple _SUITS
cdef dict _TERMS

@cython.locals(terms=Terms, key=mask)
cpdef Terms terms_of(trump, int number, bint is_lead, suit, mask called, bint colour=*)

@cython.final
cdef class TrickRecord:
    cdef readonly Terms terms
    cdef public object winner
    cdef readonly tuple players, plays
