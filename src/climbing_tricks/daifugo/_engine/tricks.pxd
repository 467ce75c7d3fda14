cimport cython

from climbing_tricks._core.values.masks cimport PlayedCards
from climbing_tricks.daifugo._engine.engine cimport Engine
from climbing_tricks.daifugo._engine.position cimport Position
from climbing_tricks.daifugo._engine.settling cimport perform

cdef tuple _LEADS
cdef object _CLEARED

@cython.locals(engine=Engine)
cpdef put_down(Position position, int player, PlayedCards play)
cpdef perform_then_move_on(Position position, effects, player)
cpdef move_on(Position position)
@cython.locals(leader=int)
cpdef give_lead(Position position)
@cython.locals(engine=Engine)
cdef _clear_table(Position position, rule, int leader, given)
cdef _skip(Position position)
