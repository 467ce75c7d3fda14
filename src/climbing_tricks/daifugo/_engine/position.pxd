cimport cython

from climbing_tricks._core.engine.position cimport Position as SharedPosition
from climbing_tricks._core.values.bits cimport count
from climbing_tricks._core.values.masks cimport mask, has_of_a_rank
from climbing_tricks._core.values.shortcuts cimport place_of

cdef class Position(SharedPosition):
    cdef public object phase, top, turns_back, classes, next_classes, ending
    cdef public object pending_clear, pending_turn, deal_sizes
    cdef public tuple trick, locks, later_flips, ring, finishers, demoted, disqualified
    cdef public tuple pending_skips, delayed
    cdef public mask table, pile
    cdef public int owner, mover, passes, waiting, sitting_out, active
    cdef public bint is_revolution, is_reversed, can_revolt, is_clockwise

    cpdef SharedPosition successor(self)
    cpdef Position fill(self, Position after)
    cpdef begin_move(self, int mover)
    cpdef mask cards_in(self, zone) except -1
    cpdef put(self, zone, mask cards)
    cpdef bint is_face_up(self, zone) except -1
    cpdef int after(self, int player, int among) except -1
    @cython.locals(order=tuple, player=int)
    cpdef list in_turn(self, first, int among)
    @cython.locals(wanted=Py_ssize_t)
    cpdef groups(self, int player, size)
    cpdef follow_seating(self)
