cimport cython

from climbing_tricks._core.engine.flow cimport advance, is_legal, moves_at
from climbing_tricks._core.engine.holder cimport Holder, hold
from climbing_tricks._core.engine.position cimport Position

@cython.locals(holder=Holder)
cpdef Position position_of(state)
cdef _refuse(Position position, move, player, move_number)
cdef _refuse_sender(Position position, player, move_number)
