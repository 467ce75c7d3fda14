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
cdef class TrickRecord:
    cdef readonly object terms, winner
    cdef readonly tuple players, plays
