cimport cython

from climbing_tricks._core.values.bits cimport count
from climbing_tricks.bots._daifugo_hands cimport (
    Appraiser, Threats, best_repeat, held_at, holds, level, mask, run_in,
)
from climbing_tricks.bots._network cimport Pen

@cython.final
cdef class Sight:
    cdef Appraiser _appraiser
    cdef Pen _pen
    cdef object _table, _terms
    cdef list _order, _sizes
    cdef readonly list seats
    cdef tuple _standings
    cdef mask _hand, _unseen
    cdef int _finished, _owner, _sitting_out, _waiting
    cdef bint _is_locked, _is_reversed, _is_revolution

    @cython.locals(pen=Pen, at=int, player=int, size=int, strength=int, held=int)
    cpdef bytearray position(self)
    @cython.locals(pen=Pen, at=int, hand=mask, strength=int, answers=double)
    cpdef bytearray scene(self, list hands)
    @cython.locals(later=Threats, now=Threats, plays=int, controls=int)
    cpdef list moves(self, moves)
    @cython.locals(pen=Pen, last=int)
    cdef _write_table(self)
    @cython.locals(pen=Pen, last=int, place=int)
    cdef _write_seat(self, int player)
    @cython.locals(
        pen=Pen, appraiser=Appraiser, cards=mask, rest=mask, revolts=bint, is_revolution=bint,
        strength=int, step=int, suit=int,
    )
    cdef _write_move(self, move, Threats later, Threats now, int plays, int controls)
    @cython.locals(
        pen=Pen, appraiser=Appraiser, is_reversed=bint, is_alike=bint, is_bare=bint, is_sure=bint,
        pattern=mask, step=int, in_suit=double, free=double, threat=double, hold=double,
        strength=int, best=int, size=int,
    )
    cdef _write_play(self, int at, unit, mask rest, Threats threats)
    @cython.locals(pen=Pen, higher=int, step=int, held=int, clearing=mask)
    cdef _write_comebacks(self, int at, int size, int strength, mask rest, Threats threats)
    cdef double _beaters(self, Threats threats, play) except -1
    cdef double _unlocked(self, Threats threats, play, bint is_reversed) except -1
    @cython.locals(suits=int)
    cdef mask _pattern(self, play) except *
    cdef int _cards_of(self, int player) except -1
    cdef int _strength(self, play) except? -2

cdef int _step(int strength, bint is_reversed) except? -2
