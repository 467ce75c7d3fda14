cimport cython

from climbing_tricks._core.rules.hooks cimport expect
from climbing_tricks.daifugo._engine.engine cimport Engine
from climbing_tricks.daifugo._engine.locks cimport HeldLock
from climbing_tricks.daifugo._engine.position cimport Position

@cython.locals(engine=Engine, plays=tuple, through_locks=tuple, moves=tuple, may_pass=bint)
cpdef tuple list_moves(Position position, player, refusals=*)
cpdef tuple matching(Position position, rule, cards, shape, size, where)
cdef tuple _admitted(Position position, player, HeldLock lock, tuple plays, tuple through_locks, refusals)
cdef tuple _not_forbidden(Position position, player, hook, tuple plays, refusals)
