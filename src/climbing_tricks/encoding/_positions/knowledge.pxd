cimport cython

from climbing_tricks._core.engine.position cimport Position
from climbing_tricks._core.values.masks cimport PlayedCards, mask
from climbing_tricks.mighty._engine.engine cimport Engine as MightyEngine
from climbing_tricks.mighty._engine.position cimport Position as MightyPosition
from climbing_tricks.mighty._engine.sides cimport as_seen_by

cdef dict _ABOUT_CARDS
cdef object partial

@cython.final
cdef class Knowledge:
    cdef dict places
    cdef public list sides
    cdef public tuple points
    cdef tuple _link, _taken
    cdef object _active, _declarer, _sides, calls
    cdef mask off_suit
    cdef Py_ssize_t _secrets, tricks
    cdef int _players
    cdef mask[144] _played
    cdef mask[12] _openly

    cdef mask played(self, int viewer, int player) except *  # "except -1" is miscompiled here
    @cython.locals(link=tuple, links=list, audience=int, at=Py_ssize_t)
    cdef catch_up(self, Position position, viewer)
    @cython.locals(viewer=int)
    cpdef see(self, int audience, event)
    @cython.locals(viewer=int, play=PlayedCards, places=dict)
    cdef _see_move(self, int audience, int player, move)
    @cython.locals(engine=MightyEngine)
    cdef _see_sides(self, MightyPosition position, Py_ssize_t viewer)
    cdef inline int _cell(self, int viewer, int player) except -1

cdef _follow(dict places, event, cards)
