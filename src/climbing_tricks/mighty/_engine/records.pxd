cimport cython

@cython.final
cdef class Auction:
    cdef readonly object number, lowest, bid, bidder
    cdef readonly tuple bidders, calls
    cdef readonly int passed

    cpdef Auction after_pass(self, int player, move)
    cpdef Auction after_bid(self, player, bid, pass_is_final)
    cpdef next_bidder(self, player)
    cdef Auction _after(self, player, call)

@cython.final
cdef class Terms:
    cdef readonly object trump, number, is_lead, suit, called, colour

cdef dict _TERMS

@cython.locals(terms=Terms)
cpdef Terms terms_of(trump, number, is_lead, suit, called, colour=*)

@cython.final
cdef class TrickRecord:
    cdef readonly Terms terms
    cdef readonly object winner
    cdef readonly tuple players, plays
