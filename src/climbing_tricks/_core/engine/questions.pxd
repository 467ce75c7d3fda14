from climbing_tricks._core.engine.position cimport Position
from climbing_tricks._core.rules.hooks cimport expect

cdef class Query:
    cpdef resolve(self, position, move)

cdef class Question:
    cdef public object rule, player, prompt, moves, query, bounds, public_bounds, pick, explain

cdef class Asking(Query):
    cdef readonly object rule, ask

    cpdef resolve(self, position, move)
    cdef _put(self, Position position, Question question)
    cdef _act_on(self, Position position, move)
    cdef _audience(self, Position position, move)

cpdef pose(Position position, Question question)
cpdef bint is_passing_cards(Position position) except -1
