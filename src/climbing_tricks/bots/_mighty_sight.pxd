cimport cython

from climbing_tricks._core.values.bits cimport count
from climbing_tricks._core.values.masks cimport mask
from climbing_tricks.bots._mighty_hands cimport (
    Trumps, beating, bit, cards_of_suit, holds_top, longest_suit, suit_of,
)
from climbing_tricks.bots._network cimport Pen
from climbing_tricks.mighty._engine.records cimport TrickRecord

@cython.final
cdef class Sight:
    cdef readonly object level, terms
    cdef readonly tuple order
    cdef readonly Pen pen
    cdef readonly Trumps trumps
    cdef readonly mask buried, called, hand, unseen
    cdef object _strengths
    cdef tuple _sides, _standing
    cdef list _bids
    cdef mask _led, _table
    cdef mask[12] _voids
    cdef int[12] _fed, _points, _starved
    cdef int _best, _later, _passed, _phase, _remaining, _winner

    @cython.locals(at=int, index=int, player=int, led=mask, table=mask, points=mask)
    cdef _take_in(self, TrickRecord trick)
    cdef mask _following(self, TrickRecord trick)
    @cython.locals(cards=mask)
    cdef mask _named(self, play)
    cdef int _part(self, int player) except -1
    cpdef bury(self, mask card)
    @cython.locals(at=int, attack=int, defence=int, player=int)
    cpdef bytearray position(self)
    @cython.locals(is_play=bint, is_unknown=bint)
    cdef _write_other(self, int player, int at)
    @cython.locals(is_play=bint, number=int, total=int)
    cdef _write_table(self, int attack, int defence, mask buried)
    @cython.locals(
        at=int, attack=int, defence=int, mover=int, player=int, every=mask, hand=mask, trumps=Trumps
    )
    cpdef tuple scene(self, tuple hands, mask buried, int boss, tuple friends)
    @cython.locals(at=int, wanted=mask)
    cdef list _by_part(self, tuple hands, int boss, tuple friends)
    @cython.locals(playable=mask, winning=mask)
    cdef _write_answers(self, mask hand)
    @cython.locals(index=int, led=mask)
    cpdef list plays(self, plays)
    @cython.locals(at=int, player=int, is_top=bint, card=mask, ours=double, theirs=double)
    cpdef write_card(self, int index, mask suit)
    @cython.locals(part=int, attacks=double)
    cdef double _ally(self, int player) except -1
    @cython.locals(
        at=int, best=int, higher=int, place=int, player=int, pot=int, ruffs=int, wins=bint,
        point=bint, threats=mask, ally=double, cuts=double, has_none=double, lacks=double,
        ours=double, tops=double,
    )
    cdef _write_trick(self, int index, mask led, tuple strengths)
