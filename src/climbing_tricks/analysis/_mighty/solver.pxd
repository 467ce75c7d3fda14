cimport cython

from climbing_tricks._core.values.bits cimport count
from climbing_tricks._core.values.masks cimport mask
from climbing_tricks.analysis._mighty.bits cimport lowest_place
from climbing_tricks.analysis._mighty.cards cimport Beaters, Runs
from climbing_tricks.analysis._mighty.trick cimport OpenTrick, Step

cdef int _BEYOND
cdef mask[54] _CARDS

@cython.final
@cython.no_gc
cdef class Known:
    cdef mask matter, ones, twos, fours
    cdef int bound
    cdef bint is_least
    cdef Known older

@cython.final
cdef class Solver:
    cdef int _size, _side, _joiners, _per_trick, _least, _most, _left
    cdef mask _point_cards, _side_cards, _bars, _strong, _matter, _visits, _piled, _table
    cdef readonly mask choice
    cdef tuple _starts, _tricks, _runs
    cdef object _claims, _budget
    cdef dict _known
    cdef Beaters _ever, _when_led
    cdef int[8] _extras, _piles
    cdef mask[8] _hands
    cdef int[54] _owners

    @cython.locals(trick=OpenTrick, turn=int)
    cpdef int reach(self, layout, Step step, int target) except? -1
    @cython.locals(other=int)
    cdef _pile(self, int seat, int points)
    cdef int _points(self, mask cards, int tricks) except -1
    @cython.locals(trick=OpenTrick, later=Step, seat=int, turn=int)
    cdef OpenTrick _begin(self, int left, int leader, mask live, int gone, int target)
    @cython.locals(
        ours=mask, sure=mask, cashed=mask, hand=mask, tricks=int, seat=int, lost=int, bound=int,
        runs=Runs, matter=mask,
    )
    cdef int _assured(
        self, int team, int left, int leader, mask live, int gone, int target
    ) except? -1
    @cython.locals(
        team=int, runs=Runs, shape=mask, ones=mask, twos=mask, fours=mask, cards=mask, owner=int, key=object,
        known=Known, newest=Known, differ=mask, value=int,
    )
    cdef int _recall(self, int left, int leader, mask live, int gone, int target) except? -1
    @cython.locals(start=Step, value=int, seat=int, wants_more=bint, claimed=int, is_better=bint)
    cdef int _lead(self, OpenTrick trick, int left, int gone, int target) except? -1
    @cython.locals(
        choices=mask, cards=mask, others=mask, allowed=mask, wants_more=bint, best=int,
        matter=mask, place=int, card=mask, mattered=mask, way=Py_ssize_t, after=Step, value=int,
    )
    cdef int _play(
        self, OpenTrick trick, Runs runs, Step step, int turn, mask table, int left, int gone,
        int target,
    ) except? -1
    @cython.locals(
        turn=int, seat=int, card=mask, live=mask, points=int, rivals=mask, won=int, joins=bint,
        least=int, most=int, value=int,
    )
    cdef int _collect(
        self, OpenTrick trick, Runs runs, Step step, mask table, int left, int gone, int target
    ) except? -1
