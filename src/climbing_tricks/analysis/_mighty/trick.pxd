cimport cython

from climbing_tricks._core.values.bits cimport count
from climbing_tricks._core.values.masks cimport mask
from climbing_tricks.analysis._mighty.bits cimport lowest_place
from climbing_tricks.mighty._engine.limits cimport allowed_cards

cdef int[3][11] _LEADS
cdef int[4][9] _FOLLOWS
cdef int _DECISIVE
cdef mask[5] _SUITS

@cython.final
cdef class Step:
    cdef tuple limits
    cdef int[54] strengths
    cdef readonly tuple after
    cdef public mask trumps, masters

@cython.final
cdef class OpenTrick:
    cdef int size, _ours, _theirs, _their_master
    cdef mask point_cards, live, trumps, masters
    cdef int[2] needs
    cdef int[8] seats, teams, places, _tops, _plain_tops
    cdef mask[8] hands, allowed
    cdef int[432] _scores

    cdef allow(self, int turn, Step step)
    @cython.locals(turn=int, cards=mask)
    cdef govern(self, int first, Step step)
    @cython.locals(turn=int, best=int)
    cdef int winner(self, int turns, Step step) except -1
    @cython.locals(best=int)
    cdef int likeliest(self, int turn, mask cards) except -1
    @cython.locals(
        governing=Step, step=Step, replies=int, gifts=int, forced=int, card=mask, place=int,
        turn=int, strength=int, point=bint, prospect=int, is_threatened=bint,
        weights=cython.p_int, score=int,
    )
    cdef score_leads(self, mask cards, Step start)
    @cython.locals(
        winner=int, best=int, points=int, ours=int, is_ours=bint, card=mask, place=int,
        strength=int, point=bint, takes=bint, suit=mask, prospect=int, is_threatened=bint,
        weights=cython.p_int, score=int,
    )
    cdef score_follows(self, int turn, mask cards, Step step, mask table)
    @cython.locals(later=int)
    cdef _look_ahead(self, int turn)

@cython.locals(strongest=int)
cdef int _strongest(mask cards, Step step) except -1
