from climbing_tricks._core.engine.position cimport Position
from climbing_tricks._core.rules.hooks cimport expect

cdef class Question:
    cdef public object rule, player, prompt, moves, resolve, bounds, public_bounds, pick, explain

cdef class Asking:
    cdef readonly object rule, ask

    cpdef _resolve(self, Position position, move)
    cdef _audience(self, Position position, move)

cpdef pose(Position position, Question question)
cpdef bint is_passing_cards(Position position) except -1
