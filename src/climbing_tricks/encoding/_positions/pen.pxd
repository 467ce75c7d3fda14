cimport cython

from climbing_tricks._core.cache.tables cimport Results
from climbing_tricks._core.engine.position cimport Position
from climbing_tricks._core.values.bits cimport count, lowest_index
from climbing_tricks._core.values.masks cimport HasCards, PlayedCards, mask
from climbing_tricks._core.values.shortcuts cimport place_of
from climbing_tricks.daifugo._engine.position cimport Position as DaifugoPosition
from climbing_tricks.encoding._positions.knowledge cimport Knowledge
from climbing_tricks.mighty._engine.engine cimport Engine as MightyEngine
from climbing_tricks.mighty._engine.position cimport Position as MightyPosition
from climbing_tricks.mighty._engine.records cimport TrickRecord

cdef Results _TRAITS
cdef int _CARDS
cdef mask _NATURALS, _SPADES
cdef tuple CLASSES, DAIFUGO_PHASES, FRIEND_WORDS, MIGHTY_PHASES, SIDES, SUITS, TRUMPS
cdef object Pass, classes_of

@cython.final
cdef class _Calls:
    cdef object _auction, _call, _contract, seat
    cdef list bids
    cdef tuple standing
    cdef mask cards
    cdef int word

    cdef bint fit(self, MightyPosition position, call) except -1

@cython.final
cdef class Pen:
    cdef float[::1] _array
    cdef Py_ssize_t _at, _steps, _width
    cdef int _players, _viewer
    cdef double _highest_bid, _points, _tricks
    cdef bint _open_piles
    cdef object _standings
    cdef tuple _classes, _facts, _roles, _rules, _shapes
    cdef int[12] _ring, _seats
    cdef Knowledge _known

    @cython.locals(first=Py_ssize_t, seat=int, player=int)
    cpdef write(self, Py_ssize_t row, Position position, Knowledge known, viewer, tuple steps)
    @cython.locals(seat=int, player=int, totals=tuple, places=dict)
    cdef _shared(self, Position position, viewer, tuple steps, mask face_up)
    cdef _fact(self, value, bint is_cards, bint is_flag)
    @cython.locals(seat=int, place=Py_ssize_t, trick=mask, play=PlayedCards)
    cdef _daifugo(self, DaifugoPosition position, viewer, tuple steps)
    @cython.locals(step=int, low=int, high=int, suits=int)
    cdef _table(self, PlayedCards play)
    @cython.locals(
        seat=int, face_up=mask, pile=mask, sides=tuple, won=long, off_suit=mask, calls=_Calls,
        engine=MightyEngine, powerless=HasCards,
    )
    cdef _mighty(self, MightyPosition position, viewer, tuple steps)
    @cython.locals(player=int, trump=int, number=long, seat=int)
    cdef _calls(self, _Calls calls)
    @cython.locals(at=Py_ssize_t, play=PlayedCards)
    cdef _open_trick(self, TrickRecord trick, mask powerless)
    @cython.locals(at=Py_ssize_t, player=int, suits=mask, found=mask, following=mask, play=PlayedCards)
    cdef mask _off_suit(self, TrickRecord trick) except *  # "except -1" is miscompiled here
    cdef inline Py_ssize_t _skip(self, Py_ssize_t width) except -1
    cdef inline int _put(self, Py_ssize_t at, double value) except -1
    cdef inline int _mark(self, Py_ssize_t start, mask bits) except -1
    cdef inline int _cards(self, mask cards) except -1
    cdef inline int _number(self, double value) except -1
    cdef inline int _one_of(self, tuple things, thing) except -1
    cdef inline int _seat_of(self, int player) except -1
    cdef inline int _checked(self, int player) except -1
    cdef int _seat(self, player) except -1
    cdef int _some_seats(self, int players) except -1

cdef tuple _level_of(call)
@cython.locals(bits=int)
cdef int _suit_bits(suits) except -1
cdef int _suits_led(TrickRecord trick) except -1
cdef _squashed(number)
