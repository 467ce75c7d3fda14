cimport cython

from climbing_tricks._core.engine.engine cimport Engine
from climbing_tricks._core.values.cards cimport cards_of
from climbing_tricks._core.values.bits cimport count
from climbing_tricks._core.values.masks cimport card_mask, mask

cdef class Position:
    cdef readonly Engine engine
    cdef mask[12] _hands
    cdef public object origin, match, outcome, chance, turn, question, moves
    cdef public tuple seating, log, secrets, draws, agenda, held
    cdef public dict zones, memory
    cdef public frozenset turned_up
    cdef public int number, resigned

    cpdef Position successor(self)
    cdef hand_on_to(self, Position after)
    cpdef mask hand(self, int player) except -1
    cpdef take_from_hand(self, int player, mask cards)
    cpdef set_hand(self, int player, mask cards)
    cpdef tuple hands(self)
    cpdef holder(self, mask cards)
    cpdef mask cards_in(self, zone) except -1
    cpdef card_set(self, zone)
    cpdef put(self, zone, mask cards)
    cpdef bint is_face_up(self, zone) except -1
    cpdef int witnesses(self, zone) except? -2
    @cython.locals(player=int)
    cpdef deal(self, tuple hands, rest)
    cpdef lay_out(self, tuple hands, rest)
    cpdef transfer(self, rule, source, target, mask cards, int seen_by=*, picked_by=*)
    cpdef note_move(self, player, move)
    cpdef note(self, event)
    cpdef confide(self, int audience, event, masked=*)
    cpdef forget_trick(self)
