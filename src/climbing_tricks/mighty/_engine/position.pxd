cimport cython

from climbing_tricks._core.engine.position cimport Position as SharedPosition
from climbing_tricks._core.values.bits cimport count
from climbing_tricks._core.values.masks cimport mask
from climbing_tricks._core.values.shortcuts cimport place_of
from climbing_tricks.mighty._engine.engine cimport Engine
from climbing_tricks.mighty._engine.records cimport Auction, Terms, TrickRecord

cdef mask JOKER_MASK
cdef Auction _NO_AUCTION
cdef object _NO_SIDES

cdef class Position(SharedPosition):
    cdef public object phase, opener, declarer, contract, sides, next_lead
    cdef public Terms terms
    cdef public Auction auction
    cdef public tuple active, order, plays, tricks, claimed, taken
    cdef public mask called_cards, table, played
    cdef public bint is_trick_open

    @cython.locals(after=Position)
    cpdef SharedPosition successor(self)
    @cython.locals(engine=Engine)
    cpdef mask cards_in(self, zone) except -1
    @cython.locals(engine=Engine)
    cpdef put(self, zone, mask cards)
    cpdef set_taken(self, player, cards)
    @cython.locals(engine=Engine)
    cpdef bint is_face_up(self, zone) except -1
    cpdef tuple in_turn(self, first)
    cpdef TrickRecord open_trick(self)
    @cython.locals(engine=Engine, cards=mask)
    cpdef tuple points(self)
