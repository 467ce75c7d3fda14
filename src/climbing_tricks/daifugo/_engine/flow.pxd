cimport cython

from climbing_tricks._core.values.masks cimport PlayedCards
from climbing_tricks.daifugo._engine.engine cimport Engine
from climbing_tricks.daifugo._engine.position cimport Position
from climbing_tricks.daifugo._engine.tricks cimport move_on, perform_then_move_on, put_down

cpdef make_move(Position before, Position position, player, move)
@cython.locals(engine=Engine)
cdef _play(Position before, Position position, player, play)
@cython.locals(engine=Engine)
cpdef _take_effect(Position before, player, PlayedCards play, effects, tuple then, Position position)
@cython.locals(engine=Engine)
cdef _pass(Position before, Position position, int player, move)
