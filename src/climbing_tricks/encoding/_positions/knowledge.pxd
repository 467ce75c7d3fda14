cimport cython

from climbing_tricks._core.engine.position cimport Position
from climbing_tricks.mighty._engine.position cimport Position as MightyPosition

cdef tuple _PLAYS, _ABOUT_CARDS

@cython.final
cdef class Knowledge:
    cdef readonly object player
    cdef readonly list played
    cdef readonly dict places
    cdef public tuple sides, points
    cdef tuple _link, _sides_from
    cdef Py_ssize_t _secrets

    @cython.locals(link=tuple, links=list, own=list)
    cpdef catch_up(self, Position position)
    cpdef see(self, event)
    cdef _see_sides(self, MightyPosition position)
    cdef _see_move(self, player, move)
