cimport cython

from climbing_tricks._core.rules.hooks cimport expect
from climbing_tricks.daifugo._engine.engine cimport Engine
from climbing_tricks.daifugo._engine.locks cimport HeldLock
from climbing_tricks.daifugo._engine.position cimport Position

cdef tuple _PASSING

@cython.locals(engine=Engine, may_pass=bint)
cpdef list_moves(Position position, player, refusals=*)
@cython.locals(engine=Engine)
cpdef surely_legal(Position position, player, cards)
cpdef matching(Position position, rule, cards, shape, size, where)
cpdef _admitted(Position position, player, HeldLock lock, through_locks, plays, refusals)
cpdef _not_forbidden(Position position, player, hook, plays, refusals)
