cimport cython

from climbing_tricks._core.values.bits cimport count
from climbing_tricks.bots._network cimport Pen

ctypedef long long mask

cdef mask _NATURALS, _SPADES
cdef int[16] _BITS
cdef int[35] _WAYS
cdef int _RUN

@cython.final
cdef class Threats:
    cdef list pools
    cdef mask cards
    cdef double[6] _held, _jokers
    cdef double[70] _below

    @cython.locals(unseen=int, size=int, held=int, chance=double)
    cdef _share_out(self, list sizes)
    @cython.locals(jokers=int, size=int, ways=int, step=int, naturals=int)
    cdef _count_groups(self, mask pool)
    cdef double above(self, int size, int step, bint is_reversed) except -1
    @cython.locals(first=int)
    cdef double below(self, int size, int step, bint is_reversed) except -1
    @cython.locals(found=int)
    cdef double matching(self, mask pattern, int step, bint is_reversed) except -1
    @cython.locals(pattern=mask, found=double, suit=int)
    cdef double runs_above(self, int size, int step, bint is_reversed) except -1

@cython.locals(jokers=int, size=int, starts=mask)
cdef int _repeats(mask cards, mask pattern, int step, bint is_reversed) except -1
@cython.locals(starts=mask, best=int)
cpdef int best_repeat(mask cards, mask pattern, int step, bint is_reversed) except -2
@cython.locals(whole=mask, one_short=mask, held=mask, offset=int)
cdef mask _starts(mask cards, mask pattern, bint may_lack_one) except -1
cdef mask _stronger(int step, bint is_reversed) except -1
cpdef mask run_in(int suits, int size) except -1
cdef mask _run(int size) except -1
cpdef int held_at(mask cards, int step) except -1
cpdef double holds(double threat) except -1
@cython.locals(found=int, bound=double)
cpdef int level(double threat) except -1

@cython.final
cdef class Appraiser:
    cdef Pen _pen
    cdef bint _has_runs, _is_reversed
    cdef mask _clearing, _fouls, _revolt_fouls, in_runs
    cdef int _counts, _fair, _levels, _second, _weakest, controls, plays, weak
    cdef double _holding, _worst, runs_out

    @cython.locals(
        pen=Pen, jokers=int, step=int, size=int, left=mask, run=mask, group=mask, threat=double,
        chances=double,
    )
    cdef write(self, mask hand, Threats threats, bint is_reversed)
    @cython.locals(pen=Pen, hold=double, strength=int)
    cdef _note(self, mask cards, int kind, int step, double threat, double chances)
    @cython.locals(best=mask, most=int, start=int, at=int, length=int, missing=int, emptied=int)
    cdef mask _best_run(self, mask cards, int gaps) except *
