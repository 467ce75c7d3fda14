cimport cython

from climbing_tricks._core.engine.flow cimport moves_at
from climbing_tricks._core.engine.leaving cimport advance_or_resign
from climbing_tricks._core.engine.position cimport Position

cdef dict _CARD_MASKS, _NOTATION

cpdef list positions_from(Position position, tuple moves, chance)
@cython.locals(known=tuple)
cpdef notation(move)
@cython.locals(mask=object)
cpdef saved_cards(str text)
cdef _saved_move(Position position, text, int number)
