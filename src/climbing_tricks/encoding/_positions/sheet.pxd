cimport cython

from climbing_tricks._core.cache.tables cimport Results
from climbing_tricks._core.engine.position cimport Position
from climbing_tricks._core.values.masks cimport PlayedCards, mask
from climbing_tricks._core.values.shortcuts cimport below, place_of
from climbing_tricks.daifugo._engine.position cimport Position as DaifugoPosition
from climbing_tricks.mighty._engine.position cimport Position as MightyPosition
from climbing_tricks.mighty._engine.records cimport Auction, Terms, TrickRecord

cdef mask _NATURALS, _SPADES
cdef Results _TRAITS
cdef tuple CLASSES, FRIEND_WORDS, SUITS, TRUMPS
cdef object CardSet, Pass

@cython.final
cdef class Fact:
    cdef bint is_cards
    cdef mask cards
    cdef double number

cdef class Sheet:
    cdef object _layout, _match, _memory, _seating
    cdef list facts
    cdef int players
    cdef int[12] chairs
    cdef float[12] totals

    @cython.locals(chair=int, player=int, totals=tuple, facts=tuple)
    cdef read(self, Position position)

@cython.final
cdef class DaifugoSheet(Sheet):
    cdef object _standings, _top, _trick
    cdef tuple _shapes
    cdef mask ranks, top, trick
    cdef int shape, suits
    cdef int[12] classes

    @cython.locals(play=PlayedCards, player=int)
    cdef read_own(self, DaifugoPosition position)

@cython.final
cdef class MightySheet(Sheet):
    cdef Auction _auction
    cdef Terms _terms
    cdef object _call, _sides, _standing, _taken, friend_seat
    cdef tuple _roles
    cdef Py_ssize_t _heard, _tricks
    cdef mask _following, callers, friend_cards, mighty, off_suit, piles, suits
    cdef int friend_word, passed, trump
    cdef double number
    cdef int[12] trumps_bid
    cdef double[60] bids

    @cython.locals(trick=TrickRecord, pile=mask)
    cdef read_own(self, MightyPosition position)
    @cython.locals(at=Py_ssize_t, found=mask, play=PlayedCards)
    cdef mask off_suit_in(self, Terms terms, tuple order, tuple plays) except *
    @cython.locals(suit=int)
    cdef _read_lead(self, Terms terms, tuple plays)
    @cython.locals(player=int, trump=int)
    cdef _read_auction(self, Auction auction)
    cdef _read_standing(self, standing)
    cdef _read_call(self, call)

cpdef Sheet sheet_for(layout)
@cython.locals(bits=int)
cdef int _suit_bits(suits) except -1
cdef _squashed(number)
