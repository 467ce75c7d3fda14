cimport cython

from climbing_tricks._core.values.masks cimport card_mask, indexes
from climbing_tricks.mighty._engine.position cimport Position

cpdef take_call(Position position, call)
cpdef befriend(Position position, rule, player, secret=*)
cpdef card_played(Position position, card)
cpdef disclose(Position position)
cdef _look_for(Position position, card)
cdef _settle(Position position, rule)
@cython.locals(parts=list, settled=bint, friends=tuple, shown=tuple, called=tuple, player=Py_ssize_t, own=Py_ssize_t)
cpdef tuple as_seen_by(Position position, viewer)
