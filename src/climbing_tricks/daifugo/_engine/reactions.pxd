cimport cython

from climbing_tricks._core.engine.questions cimport Query, Question, pose
from climbing_tricks._core.engine.stage cimport Stage
from climbing_tricks._core.values.bits cimport count
from climbing_tricks._core.values.masks cimport mask
from climbing_tricks.daifugo._engine.position cimport Position

cdef class Window:
    cdef object effects

@cython.final
cdef class _OpenReaction:
    cdef readonly object rule, reaction, prompt, size
    cdef readonly mask cards
    cdef readonly int players

    cpdef bint is_open_to(self, Position position, int player, int in_trick) except -1

cdef class _Poll(Query):
    cdef int player
    cdef list possible
    cdef object take

    @cython.locals(one=_OpenReaction)
    cdef dict _plays(self, Position position)
    cpdef resolve(self, position, move)

@cython.locals(one=_OpenReaction)
cdef tuple _polls(Position position, Stage stage, effects, take)
cdef list _possible_reactions(Position position, Stage stage, effects)
