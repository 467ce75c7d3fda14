cimport cython

from climbing_tricks._core.engine.questions cimport is_passing_cards
from climbing_tricks._core.values.bits cimport count
from climbing_tricks.daifugo._engine.effects cimport land
from climbing_tricks.daifugo._engine.engine cimport Engine
from climbing_tricks.daifugo._engine.position cimport Position

cpdef perform(Position position, effects, player)
@cython.locals(engine=Engine)
cpdef with_last_play(Position before, player, play, effects)
@cython.locals(player=int)
cdef _first_out(Position position, int first)
@cython.locals(engine=Engine)
cdef _go_out(Position position, int player)
