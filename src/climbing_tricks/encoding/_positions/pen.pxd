cimport cython

from climbing_tricks._core.engine.position cimport Position
from climbing_tricks._core.values.bits cimport count, lowest_index
from climbing_tricks._core.values.masks cimport HasCards, PlayedCards, mask
from climbing_tricks._core.values.shortcuts cimport below, place_of
from climbing_tricks.daifugo._engine.position cimport Position as DaifugoPosition
from climbing_tricks.encoding._positions.knowledge cimport Knowledge
from climbing_tricks.encoding._positions.sheet cimport DaifugoSheet, Fact, MightySheet, Sheet
from climbing_tricks.mighty._engine.engine cimport Engine as MightyEngine
from climbing_tricks.mighty._engine.position cimport Position as MightyPosition
from climbing_tricks.mighty._engine.records cimport Terms

cdef int _CARDS
cdef tuple CLASSES, DAIFUGO_PHASES, FRIEND_WORDS, MIGHTY_PHASES, SIDES

@cython.final
cdef class Pen:
    cdef float[::1] _array
    cdef Py_ssize_t _at, _shapes, _steps, _width
    cdef int _players, _viewer
    cdef double _highest_bid, _points, _tricks
    cdef bint _open_piles
    cdef tuple _rules
    cdef int[12] _seats

    @cython.locals(first=int, seat=int, player=int, fact=Fact)
    cpdef write(
        self, Py_ssize_t row, Position position, Sheet sheet, Knowledge known, viewer, tuple steps
    )
    @cython.locals(player=int, players=int, row=int, zones=dict, step=Py_ssize_t)
    cdef _shared(
        self, Position position, Sheet sheet, Knowledge known, viewer, tuple steps, mask face_up
    )
    @cython.locals(player=int, place=Py_ssize_t)
    cdef _daifugo(
        self, DaifugoPosition position, DaifugoSheet sheet, Knowledge known, viewer, tuple steps
    )
    @cython.locals(player=int, players=int, row=int, at=int, off_suit=mask, face_up=mask)
    cdef _mighty(
        self, MightyPosition position, MightySheet sheet, Knowledge known, viewer, tuple steps
    )
    @cython.locals(at=Py_ssize_t, engine=MightyEngine, powerless=HasCards, play=PlayedCards)
    cdef _open_trick(self, MightyPosition position, Terms terms, int suits)
    @cython.locals(player=int, trumps=int, trump=int, level=double)
    cdef _calls(self, MightySheet sheet)
    cdef inline Py_ssize_t _skip(self, Py_ssize_t width) noexcept
    cdef inline int _put(self, Py_ssize_t at, double value) except -1
    cdef inline int _mark(self, Py_ssize_t start, mask bits) except -1
    cdef inline int _cards(self, mask cards) except -1
    cdef inline int _number(self, double value) except -1
    cdef inline int _one_of(self, tuple things, thing) except -1
    cdef inline int _seat_of(self, Py_ssize_t player) except -1
    cdef inline int _seat(self, player) except -1
    cdef inline int _some_seats(self, int players) except -1
