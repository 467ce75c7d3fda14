cimport cython

from climbing_tricks._core.values.bits cimport count
from climbing_tricks._core.values.masks cimport mask
from climbing_tricks.mighty._engine.engine cimport Engine
from climbing_tricks.mighty._engine.limits cimport allowed_cards
from climbing_tricks.mighty._engine.position cimport Position

@cython.locals(engine=Engine)
cpdef list_moves(Position position, player)
@cython.locals(engine=Engine, special_cards=mask)
cdef tuple _plays(Position position, player)
cdef _discards(Position position, player)
